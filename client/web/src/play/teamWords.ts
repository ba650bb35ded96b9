import { signal } from "@preact/signals";

/** The words of team bidding. They stay out of the first load, and are null at a table that does not bid so. */
export const teamWords = signal<typeof import("./talk") | null>(null);

export async function loadTeamWords(): Promise<void> {
  teamWords.value = await import("./talk");
}
