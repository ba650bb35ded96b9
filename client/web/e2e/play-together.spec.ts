import { readFileSync } from "node:fs";
import type { MatchRecord } from "../src/proof/check";
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  expectSound,
  hostTable,
  screenSizes,
  signUp,
  startBotMatch,
  test,
} from "./harness";
import { chooseAndConfirm } from "./harness/steps";
import { cardsIn, handOf, playable, playUntil, spoken } from "./play-moves";

// A small window is much quicker to draw without a graphics card.
test.use({ viewport: { width: 390, height: 664 } });

test("the others see a hint asked for; a slow player is covered, and comes back with one tap", async ({
  page,
  guest,
  visitor,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, { pace: "instant", botLevel: "easy" });
  const ben = await guest("Ben");
  await ben.open(code);
  await ben.send({ type: "sit", seat: "N" });
  await page.locator("button.start").click();
  await ben.until((view) => view.phase === "bidding" && view.turn?.seat !== "E" && view.turn?.seat !== "W");
  if (ben.view.legal) await ben.send({ type: "bid", turn: ben.view.turn?.id, tricks: 3 });

  const watcher = await visitor();
  await watcher.goto(`t/${code}`);
  await expect(watcher.locator(".place.at-bottom")).toContainText("Ann");
  await expect(watcher.locator(".hand")).toHaveCount(0);

  await page.locator(".bids").waitFor();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".prompt")).toHaveText(/^Hint: bid (\d+|nil)\. \w.+\.$/);
  await expect(page.locator(".bids :checked")).toHaveCount(1);
  await expect(spoken(watcher).last()).toHaveText("Ann asked for a hint.");
  await expect(watcher.locator(".place.at-bottom").getByRole("img", { name: "1 hint" })).toBeVisible();

  await ben.until((view) => view.turn?.seat === "S");
  await expect(() => ben.send({ type: "cover", seat: "S" })).toPass();
  await page.getByRole("button", { name: "I’m back" }).click();
  await ben.until((view) => !view.seats.S?.away && view.turn?.seat === "N");
  await page.getByRole("button", { name: "Let a bot play" }).click();
  await expect(page.locator(".place.at-top")).toContainText("away");
  await expect(playable(page).first()).toBeVisible();
});

test("a deal is replayed, shared, reviewed by a friend and saved", async ({ page, visitor }) => {
  const code = await startBotMatch(page);
  // Thirteen is a costly bid in a first deal, so the review has a finding.
  await page.getByRole("radio", { name: "13" }).check();
  const dealt = await cardsIn(handOf(page));
  await page.getByRole("button", { name: "Bid 13" }).click();
  await playUntil(page, ["sheet"]);
  await chooseAndConfirm(page, "Concede");
  await expect(page.getByRole("img", { name: /^Chart/ })).toBeVisible();
  await expect(page.locator(".result header")).toContainText("Your team conceded");
  await expect(page.locator(".result .proof-line")).toHaveText("This deal was fair");
  await expect(page.locator(".result .sheet").first()).toContainText(/Bid 1\d, took \d+ set −1\d0/);

  await page.getByRole("link", { name: "Replay", exact: true }).click();
  const open = page.locator(".open-hand [data-card]");
  await expect(open).toHaveCount(52);
  expect(await cardsIn(page.locator(".at-bottom .open-hand [data-card]"))).toEqual(dealt);
  await expect(page.locator(".proof-line")).toHaveText("This deal was fair");
  for (const size of [{ width: 320, height: 568 }, ...screenSizes]) {
    await page.setViewportSize(size);
    await expectNoOverflow(page);
    const [left, right] = await Promise.all(
      ["left", "right"].map((at) => page.locator(`.open-seat.at-${at}`).boundingBox()),
    );
    expect((right?.x ?? 0) - (left?.x ?? 0) - (left?.width ?? 0), `between the hands at ${size.width}`).toBeGreaterThan(
      12,
    );
  }
  await page.getByRole("button", { name: "Next trick" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(open).toHaveCount(47);
  await expect(page).toHaveURL(/replay\?deal=1&step=5$/);
  await expectSound(page, "replay");

  const friend = await visitor({ locale: "ru", colorScheme: "dark" });
  await friend.goto(page.url());
  await expect(friend.locator(".replay-caption")).toContainText("Взятка 2 из 13");
  await expect(friend.locator(".open-seat.at-top")).toContainText("Берёза");
  await expect(friend.locator(".proof-line")).toHaveText("Сдача была честной");
  await friend.getByRole("button", { name: "Разобрать партию" }).click();
  const mistake = friend.getByRole("button", { name: /^Заявки: заявка 13/ });
  await mistake.waitFor();
  await expectAccessible(friend);
  await mistake.press("Enter");
  await expect(friend.locator(".exercise-about")).toContainText("Ann выбирает: заявка 13.");
  expect(await friend.evaluate(() => localStorage.getItem("spades.puzzles"))).toBeNull();

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the match" }).click();
  const saved = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  expect(saved).toEqual(await (await page.request.get(`api/v1/tables/${code}/record`)).json());
});

test("on plain HTTP the deal check is quiet, and loud once the record is tampered with", async ({ page, server }) => {
  await page.goto(server.url.replace("127.0.0.1", "spades.test"));
  expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
  const code = await page.evaluate(async () => {
    const post = async (path: string, body: unknown) =>
      (
        await fetch(`api/v1/${path}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(body),
        })
      ).json();
    await post("players", { name: "Ann" });
    return (await post("tables", { pace: "instant", botLevel: "easy" })).code as string;
  });
  await page.goto(new URL(`t/${code}`, page.url()).href);
  await page.locator("button.start").click();
  await playUntil(page, ["sheet"]);
  await page.getByRole("button", { name: "This deal was fair" }).click();
  await expect(page.getByRole("dialog")).toContainText("Your device helped to shuffle");
  await expect(page.getByText("The site’s seal")).toBeHidden();
  await page.getByText("Details: how the check works").click();
  await expect(page.getByText("The site’s seal")).toBeVisible();
  await expect(page.locator(".proof-alarm")).toHaveCount(0);
  await expectAccessible(page);

  const record: MatchRecord = await (await page.request.get(`api/v1/tables/${code}/record`)).json();
  const { E = [], W = [] } = record.deals[0]?.hands ?? {};
  E.push(...W.splice(0, 1, ...E.splice(0, 1)));
  await page.route("**/record", (route) => route.fulfill({ json: record }));
  await page.reload();
  await expect(page.locator(".proof-alarm")).toHaveText("Deal 1 failed the fairness check!");
  await expectAccessible(page);
  await page.locator(".proof-mark").click();
  await expect(page.getByRole("dialog")).toContainText("The cards dealt are not the ones that the shuffle gave.");
  await page.goto(new URL(`t/${code}/replay`, server.url.replace("127.0.0.1", "spades.test")).href);
  await expect(page.locator(".proof-line")).toHaveText("Deal 1 failed the fairness check!");
});
