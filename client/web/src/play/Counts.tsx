interface Props {
  name: string;
  label: string;
  counts: number[];
  chosen: number | null;
  onChoose(count: number): void;
  /** What stands for 0, where that is nil. */
  nil?: string;
  class?: string;
}

/** Numbers of tricks, to choose one from. */
export function Counts({ name, label, counts, chosen, onChoose, nil, class: kind = "bids" }: Props) {
  return (
    <div class={kind} role="radiogroup" aria-label={label}>
      {counts.map((count) => (
        <label key={count} class={`choice ${count === chosen ? "chosen" : ""} ${!count && nil ? "nil" : ""}`}>
          <input type="radio" name={name} value={count} checked={count === chosen} onChange={() => onChoose(count)} />
          {count || (nil ?? 0)}
        </label>
      ))}
    </div>
  );
}
