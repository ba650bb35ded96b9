import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text";
import { type Field, Hint } from "./fields";

/**
 * A labelled row with a whole number, which is given to onChange when the field is left. A wrong one stays in the
 * field, marked :invalid, until it is put right: the old value must not pass for what was typed.
 */
export function NumberField({ label, hint, value, min, max, onChange }: Field<number> & { min: number; max: number }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [wrong, setWrong] = useState(false);
  // The field is not controlled, so that an update of the page never undoes typing.
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(value);
    setWrong(false);
  }, [value]);
  function finish({ currentTarget }: { currentTarget: HTMLInputElement }) {
    setWrong(!currentTarget.validity.valid);
    if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
  }
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        class="input"
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        aria-invalid={wrong}
        aria-describedby={`${id}-problem ${id}-hint`}
        onChange={finish}
      />
      {wrong && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {t("ui.range", { min, max })}
        </p>
      )}
      <Hint id={`${id}-hint`} text={hint} />
    </div>
  );
}
