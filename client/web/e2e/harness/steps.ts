import { expect, type Locator, type Page } from "@playwright/test";
import type { Identity, Setup } from "../../src/protocol";
import type { Guest } from "./guest";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole("link", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog").last();
export const seat = (page: Page, name: "North" | "East" | "South" | "West") => page.getByRole("group", { name });
export const codeOf = (page: Page) => /\/t\/(\w+)/.exec(page.url())?.[1] ?? "";

/** Fills the field of a one-line form, and sends it. */
export async function answer(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Chooses from the table's menu. */
export async function choose(page: Page, item: string): Promise<void> {
  await button(page, "Table menu").click();
  await dialog(page).getByText(item, { exact: true }).click();
}

/** Chooses from the table's menu something that asks to be confirmed, and confirms it. */
export async function chooseAndConfirm(page: Page, item: string): Promise<void> {
  await choose(page, item);
  await button(page.getByRole("dialog", { name: item }), item).click();
}

/** Waits for a whole hand, and returns its cards. */
export async function dealtHand(page: Page): Promise<string[]> {
  const cards = page.locator(".hand button");
  await expect(cards).toHaveCount(13);
  return cards.evaluateAll((all) => all.map((card) => card.dataset.card ?? "").sort());
}

/** Does something, and waits for a line that goes again by itself, sooner than a slow machine might look. */
export async function expectPassingLine(page: Page, text: string, act: () => Promise<unknown>, where = ".toast") {
  const shown = await page.evaluateHandle((selector) => {
    const lines = new Set<string>();
    new MutationObserver(() => {
      for (const line of document.querySelectorAll(selector)) if (line.checkVisibility()) lines.add(line.textContent);
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    return lines;
  }, where);
  await act();
  await expect.poll(() => shown.evaluate((lines) => [...lines].join("\n"))).toContain(text);
}

/** A table with no pauses, whose bots think briefly. */
export const swift: Setup = { pace: "instant", botLevel: "easy" };

/** Has a scripted player open a table and take a seat. */
export async function seatGuest(guest: Guest, code: string, at: "N" | "E" | "S" | "W"): Promise<Guest> {
  await guest.open(code);
  await guest.send({ type: "sit", seat: at });
  return guest;
}

/** Has four scripted players play one deal, since nobody is rated for less, and a team concede. No bot sets the pace. */
export async function finishRatedMatch(players: Guest[]): Promise<void> {
  for (const player of players) player.playOn();
  await Promise.all(players.map((player) => player.until((view) => view.sheet.length > 0)));
  for (const player of players) player.stopPlaying();
  for (const player of players) {
    if (player.view.you === "E" || player.view.you === "W") await player.send({ type: "concede" });
  }
  await Promise.all(players.map((player) => player.until((view) => view.you && view.ratingChanges[view.you])));
}

/** Returns who a page's browser is, so that a script can play as them. */
export async function identityOf(page: Page): Promise<Identity> {
  const cookies = await page.context().cookies();
  const { player } = await (await page.request.get(new URL("/api/v1/me", page.url()).href)).json();
  return { player, token: cookies.find(({ name }) => name === "spades")?.value ?? "" };
}
