import type { Page } from "@playwright/test";
import type { EventView } from "../src/protocol";
import { expect, expectSound, test } from "./harness";
import { wholeScreen } from "./harness/loading";
import { answer, button, codeOf, dealtHand, dialog, identityOf, link } from "./harness/steps";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

const atATable = /\/t\/\w+$/;

test("an organiser, two players and a projector go from the link to the podium", async ({
  page: organiser,
  visitor,
  guest,
}) => {
  await organiser.goto("./");
  await button(organiser, /^Run a tournament/).click();
  await organiser.getByLabel("Name of the tournament").fill("Friday at Olga’s");
  await organiser.getByLabel("Rounds", { exact: true }).selectOption("2");
  await organiser.getByLabel("Deals in a round").selectOption("1");
  await organiser.getByText("Breaks and clocks", { exact: true }).click();
  await organiser.getByLabel("Pace", { exact: true }).selectOption("instant");
  await organiser.getByLabel("Time for a round").selectOption("20");
  await dialog(organiser).locator("select:has(option[value='15'] + option[value='30'])").selectOption("300");
  await expectSound(organiser, "event-new");
  await button(organiser, "Make the tournament").click();
  await answer(organiser, "Your name", "Olga");
  const url = await organiser.getByRole("textbox", { name: "Link to the tournament" }).inputValue();
  const route = `events/${url.split("/").at(-1)}`;
  const read = async (): Promise<EventView> => (await organiser.request.get(`api/v1/${route}`)).json();
  await expect(button(organiser, "Start round 1")).toBeDisabled();
  await expectSound(organiser, "event-empty");

  const projector = await visitor({ viewport: { width: 1280, height: 720 } });
  await projector.goto(`${url}/screen`);
  const ann = await visitor({ viewport: { width: 390, height: 844 } });
  await ann.goto(url);
  await answer(ann, "Your name", "Ann");
  await expect(ann.getByText("You are in")).toBeVisible();
  const scripted = await Promise.all(["Ben", "=Cy", "Dee", "Eve", "Maximiliana Fortescue"].map((name) => guest(name)));
  const walker = await guest("Walt");
  for (const entrant of [...scripted, walker]) await entrant.post(`${route}/entrants`);
  await expect(projector.getByText("7 have entered")).toBeVisible();
  await expectSound(projector, "event-projector-waiting");

  /** Has the scripted entrants play the round that has begun. */
  async function seatScripted() {
    const { tables } = await read();
    for (const entrant of scripted) {
      const own = tables.find(({ seats }) =>
        Object.values(seats).some((who) => who?.id === entrant.identity.player.id),
      );
      await entrant.open(own?.code ?? "");
      entrant.playOn();
    }
  }

  /** Has a script play for a page's player, whose taps other tests try. */
  async function playOut(page: Page) {
    // Only a page that has seen its match in play goes back to the standings.
    await dealtHand(page);
    await wholeScreen(page);
    const script = await guest(await identityOf(page));
    await script.open(codeOf(page));
    script.playOn();
    await page.locator(".result").waitFor();
  }

  await button(organiser, "Start round 1").click();
  await expect(ann).toHaveURL(atATable);
  await button(organiser, "Speak to all").click();
  await answer(organiser, "Everyone sees it, also at the tables", "Supper is at nine");

  const late = await visitor({ viewport: { width: 320, height: 568 }, locale: "ru-RU", colorScheme: "dark" });
  await late.goto(url);
  await expect(late.getByText("можно вступить со следующего тура")).toBeVisible();
  await expectSound(late, "event-late");
  await answer(late, "Ваше имя", "Оля");
  await expect(late.getByText("когда начнётся следующий тур")).toBeVisible();

  await seatScripted();
  await expect(organiser.getByText(/Table \d has waited \d+ s for (Ann|Walt)/).first()).toBeVisible();
  await expectSound(organiser, "event-organiser-playing");
  const headers = { Authorization: `Bearer ${walker.identity.token}` };
  await expect(await late.request.patch(`api/v1/${route}/entrants/me`, { headers, data: { status: "left" } })).toBeOK();
  await expect(ann.getByText("From the organiser: Supper is at nine")).toBeVisible();
  await playOut(ann);
  await button(ann, "Stay here").press("Enter");
  await expectSound(ann, "event-result");
  await link(ann, "Standings").click();

  await button(organiser, "Start round 2").waitFor();
  await button(organiser, "Correct").first().click();
  await dialog(organiser).getByRole("spinbutton").first().fill("500");
  await expectSound(organiser, "event-correct");
  await button(organiser, "Save the score").click();
  await expect(late.getByText(/Тур 1, стол 1: было .*, стало 500/)).toBeVisible();
  await expect(projector.getByRole("row", { name: /Walt has left/ })).toBeVisible();
  await expectSound(projector, "event-projector-break");
  await expect(ann).toHaveURL(url);
  await expect(ann.getByText(/Your place: \d/)).toBeVisible();
  await expectSound(ann, "event-break");
  // Someone who is reading a replay is called to the next round too.
  await link(ann, "Replay").first().click();
  await ann.locator(".replay-stage").waitFor();

  await button(organiser, "Start round 2").click();
  for (const player of [ann, late]) await expect(player).toHaveURL(atATable);
  await seatScripted();
  await Promise.all([ann, late].map(playOut));

  await expect(organiser.getByText("The tournament is over")).toBeVisible();
  const { standings } = await read();
  const played = Object.fromEntries(standings.map((line) => [line.players[0]?.name, line.played]));
  expect(played).toMatchObject({ Ann: 2, Ben: 2, Оля: 1, Walt: 1 });
  const expectPodium = (screen: Page) =>
    expect(screen.locator(".event-podium .place-1")).toContainText(standings[0]?.players[0]?.name ?? "");
  for (const [name, screen] of Object.entries({ organiser, projector })) {
    await expectPodium(screen);
    await expectSound(screen, `event-podium-${name}`);
  }
  // By then the players have been taken back from their results.
  for (const player of [ann, late]) await expectPodium(player);
  const download = organiser.waitForEvent("download");
  await link(organiser, "Download for a spreadsheet").click();
  const file = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  expect(file).toMatch(/^\uFEFFPlace,Name,.*\r\n\d,'=Cy,2,/s);
});

test("a fixed pair finds each other, and the organiser shares the work, removes someone and ends the night", async ({
  page,
  guest,
}) => {
  const [olga, ben, eve] = [await guest("Olga"), await guest("Ben"), await guest("Eve")];
  const plan = { name: "Pairs", partners: "fixed", duplicate: true };
  const { code } = await olga.post<{ code: string }>("events", plan);
  for (const entrant of [eve, ben]) await entrant.post(`events/${code}/entrants`);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`e/${code}`);
  await answer(page, "Your name", "Ann");
  await button(page.getByRole("listitem").filter({ hasText: "Ben" }), "Play together").click();
  await expect(page.getByText("Your partner is Ben.")).toBeVisible();
  await button(page, "Sit out the next round").click();
  await expect(page.getByText("You are sitting out")).toBeVisible();

  const { player } = await (await page.request.get("api/v1/me")).json();
  const headers = { Authorization: `Bearer ${olga.identity.token}` };
  await expect(await page.request.put(`api/v1/events/${code}/organisers/${player.id}`, { headers })).toBeOK();
  await button(page, "Start round 1").click();
  await expect(page.getByText("1 table in play")).toBeVisible();
  await expect(link(page, "Watch")).toHaveCount(0);
  await expectSound(page, "event-pairs");
  await button(page, "Eve").click();
  await dialog(page).waitFor();
  await expectSound(page, "event-entrant");
  await button(dialog(page), "Remove from the tournament").click();
  await page.mouse.move(0, 0);
  await button(page.getByRole("dialog", { name: "Remove Eve?" }), "Remove from the tournament").click();
  await expect(page.getByText("Eve was removed.")).toBeVisible();
  await button(page, "End the table").click();
  await button(dialog(page), "End the table").click();
  await expect(page.getByText("no result")).toBeVisible();
  await button(page, "End the tournament").click();
  await button(dialog(page), "End the tournament").click();
  await expect(page.getByText("The tournament is over")).toBeVisible();
  await page.goto("./");
  await expect(page.getByRole("region", { name: "Your tournaments" })).toContainText("PairsThe tournament is over");
});

test("whoever last played Solo is offered rules with partners, and is called to their seat from the home page", async ({
  page,
  guest,
}) => {
  await page.addInitScript(() => localStorage.setItem("spades.rules", JSON.stringify({ preset: "solo" })));
  await page.goto("./");
  await button(page, /^Run a tournament/).click();
  await expect(dialog(page).getByRole("radio", { name: "Classic" })).toBeChecked();
  await expect(dialog(page).getByRole("radio", { name: /Solo/ })).toHaveCount(0);
  await expect(dialog(page).locator(".rule-partners")).toHaveCount(0);
  await page.keyboard.press("Escape");

  const olga = await guest("Olga");
  const { code } = await olga.post<{ code: string }>("events", { name: "Later" });
  await olga.post(`events/${code}/entrants`);
  await page.goto(`e/${code}`);
  await answer(page, "Your name", "Ann");
  await expect(page.getByText("You are in")).toBeVisible();
  await page.goto("./");
  await expect(page.getByRole("region", { name: "Your tournaments" })).toContainText("Later");
  await olga.post(`events/${code}/rounds`, { round: 1 });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(page).toHaveURL(atATable);
  await dealtHand(page);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Your tournaments" })).toContainText("Round 1");
  const askedTwice = () =>
    page.waitForResponse(`**/events/${code}?*`).then(() => page.waitForResponse(`**/events/${code}?*`));
  await Promise.all([askedTwice(), page.reload()]);
  expect(page.url()).not.toMatch(atATable);
});

test("a table is told that the round's time is nearly up, and again when it is", async ({ page }) => {
  let secondsLeft = 100;
  await page.route("**/api/v1/events/EVENT?*", (route) => {
    const now = Date.now();
    return route.fulfill({ json: { now, stopsAt: now + secondsLeft * 1000, pollMs: 100, announcements: [] } });
  });
  await (await stage(page)).open({ ...scenes.playing, parent: { kind: "event", code: "EVENT" } });
  const notice = page.locator(".table-notice");
  await expect(notice).toHaveText(/^Under two minutes are left/);
  await notice.getByRole("button").click();
  await expect(notice).toBeHidden();
  secondsLeft = -1;
  await expect(notice).toHaveText("Time is up: this deal is the last.");
});
