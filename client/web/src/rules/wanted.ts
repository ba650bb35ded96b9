import { api } from "../api";
import { me } from "../identity/me";
import type { RuleBook, RuleSet, Rules } from "../protocol";
import { load, stored } from "../storage";

/** A preset, with any of its values changed. */
export type SomeRules = Partial<Rules> & Pick<Rules, "preset">;

// The first release kept a preset with the bots' level.
const wanted = stored<SomeRules>("rules", { preset: load<Partial<Rules>>("botMatch", {}).preset ?? "classic" });

/** The rules that this player's next table starts from: the last that they chose here, or played anywhere. */
export const wantedRules = (): SomeRules => wanted.value;

export function wantRules(rules: SomeRules): void {
  wanted.value = rules;
}

const noBook: RuleBook = { last: null, sets: [] };

/** The server's last answer, so that the sets are at hand at once, and with no network. */
const book = stored("ruleBook", noBook);

me.subscribe((player) => {
  if (player === null) book.value = noBook;
});

export const savedSets = (): RuleSet[] => book.value.sets ?? [];

let lastRequest: Promise<unknown> = Promise.resolve();

/** Makes a request for the player's rules, and takes its answer. They go one at a time, so that none undoes a later one. */
export function takeBook(request: () => Promise<RuleBook>): Promise<void> {
  const wantedBefore = wanted.peek();
  const taken = lastRequest.then(request).then((answer) => take(answer, wantedBefore));
  lastRequest = taken.catch(() => {});
  return taken;
}

function take(answer: RuleBook, wantedBefore: SomeRules) {
  if (me.peek() === null) return;
  const playedSince = JSON.stringify(answer.last) !== JSON.stringify(book.peek().last);
  if (answer.last && playedSince && wanted.peek() === wantedBefore) wanted.value = answer.last;
  book.value = answer;
}

/** Makes these the rules to start from, on this device and, if the server can be reached, on the player's others. */
export function rememberPlayed(rules: Rules): void {
  wanted.value = rules;
  takeBook(() => api.setLastRules(rules)).catch(() => {});
}
