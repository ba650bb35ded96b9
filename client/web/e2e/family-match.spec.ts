import { errors, type Page } from "@playwright/test";
import { expect, expectAccessible, type Guest, hostTable, signUp, test } from "./harness";
import { button, codeOf, link, swift } from "./harness/steps";
import { dealSheet, playTurn, spoken } from "./play-moves";

/** Makes the next step of the bidding that is on offer, if one is. */
async function bidStep(page: Page) {
  const briefly = { timeout: 5_000 };
  const confirm = button(page, "Yes, go blind");
  const goBlind = button(page, "Go blind");
  if (await dealSheet(page).count()) {
    await dealSheet(page).locator(".primary").press("Enter", briefly);
  } else if (await confirm.count()) {
    await confirm.press("Enter", briefly);
  } else if (await goBlind.count()) {
    await goBlind.press("Enter", briefly);
  } else if (await page.locator(".dock.saying").count()) {
    await page.locator('.bids input[value="3"]').check(briefly);
    await page.locator('.possibles input[value="1"]').check(briefly);
    await button(page, "Say it").press("Enter", briefly);
  } else if (await page.locator(".dock.bidding").count()) {
    await page.locator('.bids input[value="13"]').check(briefly);
    await page.locator(".dock.bidding .primary").press("Enter", briefly);
  }
}

/** Plays the first card, and leaves the rest to a script. It bids 13 in every deal, blind whenever the team may. */
async function overbid(page: Page, script: Guest) {
  await playTurn(page);
  await script.open(codeOf(page));
  script.playOn("cards");
  const result = page.locator(".result");
  const toDo = page.locator(".dock.scored, .dock.bidding, .dock.blind:has(button:nth-child(2))");
  while ((await result.count()) === 0) {
    await result.or(toDo).waitFor();
    // A panel may close under the step, as the answer to the last one arrives. Then the next is looked for.
    await bidStep(page).catch((error) => {
      if (!(error instanceof errors.TimeoutError)) throw error;
    });
  }
  script.stopPlaying();
}

/** Returns all that the page's spoken log comes to say. The log itself keeps only its last lines. */
async function listen(page: Page) {
  const lines = await page.evaluateHandle(() => {
    const heard = new Set<string>();
    new MutationObserver(() => {
      for (const line of document.querySelectorAll(".play > [role=log] p")) heard.add(line.textContent);
    }).observe(document.body, { childList: true, subtree: true });
    return heard;
  });
  return () => lines.evaluate((heard) => [...heard].join("\n"));
}

test("two people and two bots play the family game, from a first deal through a blind bid to a loss by sets", async ({
  page: ann,
  visitor,
  guest,
}) => {
  const ben = await visitor({ viewport: { width: 360, height: 640 } });
  const annsScript = await guest(await signUp(ann, "Ann"));
  const bensScript = await guest(await signUp(ben, "Ben"));
  let heard = "";
  // Now and then a set leaves a team less than 100 behind, or it is that far behind already, or a Boston ends the match.
  while (!heard.includes("blind.") || !heard.includes("Three and a possible") || heard.includes("Boston")) {
    const code = await hostTable(ann, { ...swift, rules: { preset: "family" } });
    await ben.goto(`t/${code}`);
    await ben.locator(".at-N .room-sit").click();
    await expect(ann.locator(".at-N")).toContainText("Ben");
    const hearing = await listen(ann);
    await ann.locator("button.start").click();
    await expect(spoken(ben).filter({ hasText: "This deal has no bids." })).toHaveCount(1);
    await Promise.all([overbid(ann, annsScript), overbid(ben, bensScript)]);
    heard = await hearing();
  }
  expect(heard).toMatch(/Us: Took \d+\./);
  expect(heard).toMatch(/Let’s go blind\.\n(.*\n)*.*We’ll take 13, blind\./);
  expect(heard).not.toMatch(/\bnil\b|trick/i);
  for (const page of [ann, ben]) {
    await expect(page.locator(".result header")).toContainText(/(Your team was|Both teams were) set 2 times/);
    await expect(page.locator(".result")).toContainText("Bid blind 13");
    await expect(page.locator(".side-score.side-0")).toContainText("Sets 2/2");
  }

  await link(ann, "Replay").click();
  await expect(ann.locator(".replay-caption")).toContainText("This deal has no bids");
  await expect(ann.locator(".open-table")).not.toContainText(/nil/i);
  await ann.getByRole("combobox").selectOption("3");
  await expect(ann.locator(".replay-talk")).toContainText("We’ll take 13, blind");
  await expect(ann.locator(".open-table")).not.toContainText(/nil/i);
  await button(ann, "Review this match").click();
  await expect(ann.locator(".review").getByRole("status")).toContainText(/coach found/);
  await expectAccessible(ann);
  if (process.env.SHOTS) await ann.screenshot({ path: `${process.env.SHOTS}/family-replay.png` });
});
