import type { Page } from "@playwright/test";
import { expect, expectSound, test } from "./harness";
import { collisions, tableParts } from "./harness/collisions";
import { button, dealtHand, link } from "./harness/steps";
import { spoken } from "./play-moves";

const guide = (page: Page) => page.locator(".guide");
const card = (page: Page, name: string) => page.locator(`.hand [data-card="${name}"]`);

/** Hurries the other seats on, until the guide comes to that note or task. */
async function reach(page: Page, moment: string) {
  const hurry = async () => {
    await page.clock.fastForward(5_000);
    return page.locator("main").getAttribute("data-moment");
  };
  await expect.poll(hurry, { intervals: [10] }).toBe(moment);
}

/** Presses Enter, which the guide's button has the focus for. */
async function readOn(page: Page, moment: string) {
  await reach(page, moment);
  await expect(guide(page).getByRole("button")).toBeFocused();
  await page.keyboard.press("Enter");
}

/** An arrow key comes first, since two Enters in quick succession are a double tap. */
async function press(page: Page, name: string) {
  await card(page, name).press("Home");
  await card(page, name).press("Enter");
}

async function play(page: Page, moment: string, name: string) {
  await reach(page, moment);
  await press(page, name);
  await expect(card(page, name)).toHaveCount(0);
}

async function bid(page: Page, tricks: number) {
  await page.locator(`.bids input[value="${tricks}"]`).check();
  await page.locator(".dock .primary").press("Enter");
}

function inspect(page: Page, name: string) {
  const nothingCollides = async (where: string) =>
    expect(await collisions(page, `${tableParts}, .guide`), where).toEqual([]);
  return expectSound(page, `first-deal-${name}`, { also: nothingCollides });
}

test.use({ viewport: { width: 320, height: 568 } });

test("a beginner is guided through a deal, past wrong taps and a reload, to a match against easy bots", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("learn");
  await link(page, "Play a guided deal").click();
  await reach(page, "partners");
  await press(page, "AS");
  await expect(guide(page)).toContainText(/Birch, opposite you, is your partner.*Press Next/);
  await button(page, "Next").click();
  await readOn(page, "trick");

  await reach(page, "bid");
  await inspect(page, "bid");
  await bid(page, 0);
  await expect(guide(page)).toContainText("Nil promises to take no trick");
  await bid(page, 6);
  await readOn(page, "team");

  await reach(page, "follow");
  await expect(spoken(page).last()).toContainText("so you must play a heart too");
  await press(page, "AS");
  await expect(guide(page)).toHaveText(/you must play the same suit.*Try the ace of hearts\./);
  await press(page, "4H");
  await expect(spoken(page).last()).toContainText("the king would take the trick");
  await expect(page.locator(".hand button")).toHaveCount(13);
  await play(page, "follow", "AH");
  await play(page, "lead", "6D");

  await reach(page, "lost");
  await page.reload();
  await expect(page.locator(".lying[data-card]")).toHaveCount(4);
  await readOn(page, "lost");
  await play(page, "lose", "4H");
  await link(page, "Leave: your place is kept").click();
  await page.goto("learn");
  await link(page, "Go on with the guided deal").click();
  await play(page, "cut", "3S");
  await play(page, "club", "8C");
  await reach(page, "partner");
  await press(page, "TS");
  await expect(guide(page)).toContainText("a trick that your team has already");
  await inspect(page, "partner");
  await play(page, "partner", "5C");
  await readOn(page, "count");
  await play(page, "choose", "2C");
  await play(page, "queen", "QC");
  await readOn(page, "claim");

  await reach(page, "score");
  await expect(page.locator(".first-score")).toContainText(/82.*−50/);
  await readOn(page, "score");
  await readOn(page, "bags");
  await reach(page, "nil");
  await inspect(page, "end");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/t\/\w+$/);
  await dealtHand(page);
  const { tables } = await (await page.request.get("api/v1/me")).json();
  expect(tables).toMatchObject([{ rules: { preset: "classic" }, settings: { botLevel: "easy" } }]);

  await page.goto("first-deal");
  await readOn(page, "partners");
  await button(page, "Start the deal again").click();
  await expect(guide(page)).toContainText("is your partner");
});
