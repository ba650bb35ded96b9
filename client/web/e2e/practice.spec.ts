import { expect, expectSound, screenSizes, test } from "./harness";
import { collisions } from "./harness/collisions";
import { button, codeOf, dialog, link, swift } from "./harness/steps";
import { cardsIn, handOf, playUntil } from "./play-moves";

test.use({ viewport: { width: 320, height: 568 } });

const sizes = process.env.SHOTS ? screenSizes : [];

test("a visitor plays on from a stranger's replay in a bot's seat, tries again, and goes back", async ({
  page,
  guest,
}) => {
  const ann = await guest("Ann");
  const source = await ann.host({ ...swift, rules: { preset: "classic", maxDeals: 1 } });
  await ann.send({ type: "start" });
  ann.playOn();
  await ann.until((view) => view.phase === "finished");

  await page.addInitScript(() => localStorage.setItem("spades.botMatch", '{"botLevel":"easy","pace":"instant"}'));
  await page.goto(`t/${source}/replay?deal=1&step=44`);
  const held = page.locator('.open-seat[data-seat="W"] [data-card]');
  await expect(held).toHaveCount(2);
  const cards = await cardsIn(held);
  await button(page, "Play on from here").click();
  await expect(dialog(page).getByLabel("From", { exact: true }).locator(":checked")).toContainText("Trick 12");
  await button(dialog(page), "Close").press("ArrowRight");
  await expect(page.locator(".replay-track input")).toHaveValue("44");
  await dialog(page).getByRole("radio", { name: "Aspen" }).check();
  await expectSound(page, "practice-dialog", { sizes });
  await button(dialog(page), "Play on").dblclick();

  await expect.poll(() => cardsIn(handOf(page))).toEqual(cards);
  await expect(page.locator(".practice-line")).toHaveText("Practice Back to the replay");
  await expect(page.locator(".proof-mark")).toHaveCount(0);
  const coversNothing = async (where: string) =>
    expect(await collisions(page, ".practice-line, .corner, .plate, .play-tools"), where).toEqual([]);
  await expectSound(page, "practice-table", { sizes: [...sizes, { width: 640, height: 360 }], also: coversNothing });
  const first = codeOf(page);
  await playUntil(page, ["result"]);
  await expect(page.locator(".result .practice-line")).toBeVisible();
  await expect(page.locator(".proof-line")).toHaveCount(0);
  await expect(button(page, "Rematch")).toHaveCount(0);

  await button(page, "Try it again").press("Enter");
  await expect.poll(() => cardsIn(handOf(page))).toEqual(cards);
  expect(codeOf(page)).not.toBe(first);
  const me = await (await page.request.get("api/v1/me")).json();
  expect(me).toMatchObject({ stats: { matches: 0 }, tables: [{ practice: true }] });

  await link(page, "Back to the replay").press("Enter");
  await expect(page).toHaveURL(new RegExp(`/t/${source}/replay\\?deal=1&step=44`));
  await expect(held).toHaveCount(2);
});
