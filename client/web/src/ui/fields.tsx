import { useId } from "preact/hooks";

export interface Field<T> {
  label: string;
  /** Explains the field, under its label. */
  hint?: string;
  value: T;
  onChange(value: T): void;
}

/** A value and its label. */
export type Option<T> = readonly [T, string];

export const Hint = ({ id, text }: { id: string; text?: string }) => (text ? <small id={id}>{text}</small> : null);

/** A labelled row with an on-off switch. */
export function Switch({ label, hint, value, onChange }: Field<boolean>) {
  return (
    <label class="setting">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A labelled row with a drop-down list. */
export function Select<T>({ label, hint, value, options, onChange }: Field<T> & { options: readonly Option<T>[] }) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={String(value)}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option key={text} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
      <Hint id={`${id}-hint`} text={hint} />
    </div>
  );
}

/** A row of pills, of which one is chosen. */
export function Choices<T>(props: Omit<Field<T>, "hint"> & { options: readonly Option<T>[]; hideLabel?: boolean }) {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend class={props.hideLabel ? "visually-hidden" : ""}>{props.label}</legend>
      <div class="row">
        {props.options.map(([option, text]) => (
          <label key={text} class={option === props.value ? "choice chosen" : "choice"}>
            <input type="radio" name={name} checked={option === props.value} onChange={() => props.onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
