import { useId, useState } from "preact/hooks";
import { navigate } from "../router";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { readCode } from "./code";

export function JoinByCode() {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  function join(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    const clubOrEvent = /\/([ce]\/\w+)/.exec(typed)?.[1];
    if (clubOrEvent) navigate(clubOrEvent);
    else if (code) goToTable(code);
    else setWrong(true);
  }
  return (
    <form class="stack tight" onSubmit={join}>
      <div class="field-and-button">
        <input
          class="input"
          aria-label={t("home.code")}
          placeholder={t("home.code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          maxLength={300}
          aria-invalid={wrong}
          aria-describedby={id}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(false);
          }}
        />
        <button type="submit" class="button">
          {t("home.join")}
        </button>
      </div>
      {wrong && (
        <p id={id} class="problem" role="alert">
          {t("home.codeWrong")}
        </p>
      )}
    </form>
  );
}
