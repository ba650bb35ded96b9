/** Takes the number that is being typed among the house rules. If one is wrong, it shows that, and returns false. */
export function numbersAreRight(): boolean {
  // A number is given when its field is left, and on an iPhone a tap on a button leaves no field.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const wrong = document.querySelector<HTMLInputElement>(".house-rules input:invalid");
  if (!wrong) return true;
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(wrong);
  wrong.focus({ preventScroll: true });
  wrong.scrollIntoView({ block: "center" });
  return false;
}
