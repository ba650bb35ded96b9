import type { TableLink } from "../connection";
import type { Card, Seat, View } from "../protocol";
import { load, save } from "../storage";

/** What this browser saw of one deal, to hold against the record. */
export interface Sighting {
  deal: number;
  dealer: Seat | null;
  you: Seat;
  /** Whether the view showed your bytes in your seat before this deal was dealt, so that they must be in it. */
  owed: boolean;
  /** Your cards, but for those that your partner passed. */
  held: Card[];
  played: Partial<Record<Card, Seat>>;
}

/** What this browser saw at one table. It outlasts a reload. */
export interface Testimony {
  code: string;
  /** The deal of the latest view, if that showed this browser's bytes in its seat. */
  bytesShownIn?: number;
  sightings: Sighting[];
}

const mostTables = 8;
const mostDeals = 6;

const all = () => load<Testimony[]>("testimonies", []);

export const testimonyOf = (code: string): Testimony =>
  all().find((entry) => entry?.code === code) ?? { code, sightings: [] };

/** Adds to a testimony what a view shows. */
export function noted(testimony: Testimony, view: View, ownEntropy: string | null): Testimony {
  const { deal, dealer, you } = view;
  // Shared cards were shuffled before the table opened, so they owe nobody's bytes anything.
  const bytesShownIn = you && !view.sharedCards && view.proof.entropy[you] === ownEntropy ? deal : undefined;
  if (!you || deal === 0) return { ...testimony, bytesShownIn };
  const before = testimony.sightings.find((sighting) => sighting.deal === deal);
  const owed = before?.owed ?? testimony.bytesShownIn === deal - 1;
  const held = new Set([...(before?.held ?? []), ...view.hand.filter((card) => !view.received.includes(card))]);
  const played = { ...before?.played };
  for (const { seat, card } of [...(view.lastTrick?.cards ?? []), ...view.trick]) played[card] = seat;
  const others = testimony.sightings.filter((sighting) => sighting !== before);
  const sightings = [...others, { deal, dealer, you, owed, held: [...held], played }].slice(-mostDeals);
  return { ...testimony, bytesShownIn, sightings };
}

const watched = new WeakSet<TableLink>();

/** Notes every view of a link, for as long as it lives. Begun in the waiting room, it can hold the first deal to more. */
export function witness(link: TableLink): void {
  if (watched.has(link)) return;
  watched.add(link);
  link.view.subscribe((view) => {
    if (!view || (!view.you && testimonyOf(view.code).bytesShownIn === undefined)) return;
    const others = all().filter((entry) => entry?.code !== view.code);
    save("testimonies", [noted(testimonyOf(view.code), view, link.ownEntropy.peek()), ...others].slice(0, mostTables));
  });
}
