import { useEffect, useId, useRef, useState } from "preact/hooks";
import { refusalText } from "../text";

const kinds = {
  name: { autocomplete: "nickname", autocapitalize: "words", maxLength: 100 },
  title: { autocomplete: "off", maxLength: 100 },
  key: { autocomplete: "off", autocapitalize: "off", maxLength: 400 },
  password: { autocomplete: "current-password", type: "password", maxLength: 400 },
} as const;

interface Props {
  kind: keyof typeof kinds;
  label: string;
  action: string;
  initial?: string;
  /** A refusal shows under the field, which keeps what was typed. */
  onSubmit(text: string): Promise<unknown>;
}

/** A form of one line of text and one button. */
export function LineForm({ kind, label, action, initial = "", onSubmit }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    await onSubmit(field.current?.value ?? "").catch((error) => {
      setProblem(error);
      field.current?.focus();
    });
    setBusy(false);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="stack tight">
        <label for={id}>{label}</label>
        <input
          {...kinds[kind]}
          ref={field}
          id={id}
          class="input"
          defaultValue={initial}
          spellcheck={false}
          autofocus
          aria-invalid={problem !== null}
          aria-describedby={`${id}-problem`}
        />
        {problem !== null && (
          <p id={`${id}-problem`} class="problem" role="alert">
            {refusalText(problem)}
          </p>
        )}
      </div>
      <button type="submit" class="button primary" aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}
