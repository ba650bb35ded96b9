import { expect, hostTable, signUp, test } from "./harness";
import { button, seatGuest, swift } from "./harness/steps";
import { playUntil, spoken } from "./play-moves";

test.use({ viewport: { width: 390, height: 664 } });

test("a partner and an opponent called Sam keep their numbers in the seats, the log, the chat, the result and the replay", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, { ...swift, rules: { maxDeals: 1 } });
  const sams = [await seatGuest(await guest("Sam"), code, "N"), await seatGuest(await guest("Sam"), code, "E")];
  await page.locator("button.start").click();
  const plates = page.locator(".place:is(.at-top, .at-right) .who");
  await expect(plates).toHaveText([/^Sam\s#\d+$/, /^Sam\s#\d+$/]);
  const names = await plates.allTextContents();
  expect(names[0]).not.toBe(names[1]);

  for (const sam of sams) {
    await sam.send({ type: "chat", text: "Back soon" });
    await sam.send({ type: "cover" });
  }
  for (const name of names) await expect(spoken(page).filter({ hasText: `playing for ${name}.` })).toHaveCount(1);
  await button(page, /^Chat/).click();
  for (const name of names) await expect(button(page, `Mute ${name}`)).toBeVisible();
  await page.keyboard.press("Escape");

  await playUntil(page, ["result"]);
  await expect(page.locator(".finals small", { hasText: "Sam" })).toHaveText(names);
  await page.getByRole("link", { name: "Replay", exact: true }).click();
  await expect(page.locator(".open-seat:is(.at-top, .at-right) .player-name")).toHaveText(names);
});
