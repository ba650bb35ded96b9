import type { WebSocketRoute } from "@playwright/test";
import { en } from "../src/text/en";
import { expect, hostTable, signUp, startBotMatch, test } from "./harness";
import {
  answer,
  button,
  choose,
  chooseAndConfirm,
  dealtHand,
  dialog,
  link,
  seat,
  seatGuest,
  swift,
} from "./harness/steps";
import { cardsIn, due, handOf, playable, playTurn } from "./play-moves";

const back = en["play.back"];

test("two tabs share a seat without reconnecting, and closing the older changes nothing", async ({ page, guest }) => {
  let sockets = 0;
  page.context().on("page", (tab) => tab.on("websocket", () => sockets++));
  const code = await startBotMatch(page);
  const hand = await dealtHand(page);
  const wes = await guest("Wes");
  await wes.open(code);

  const second = await page.context().newPage();
  await second.goto(`t/${code}`);
  expect(await dealtHand(second)).toEqual(hand);
  await playTurn(second);
  await playable(page).first().waitFor();
  expect(await playTurn(page)).toBe("card");
  await expect(handOf(second)).toHaveCount(12);

  await page.close();
  await playTurn(second);
  await expect(handOf(second)).toHaveCount(11);
  expect([sockets, wes.view.seats.S?.online]).toEqual([1, true]);
});

test("with only a home tab left the table sees the player as gone, and that tab offers the way back", async ({
  page: home,
  guest,
}) => {
  await signUp(home, "Ann");
  await home.goto("./");
  const table = await home.context().newPage();
  const ben = await seatGuest(await guest("Ben"), await hostTable(table), "N");
  await ben.until((view) => view.seats.S?.online);
  await table.close();
  await ben.until((view) => view.seats.S?.online === false);
  await link(home, "Return").click();
  await ben.until((view) => view.seats.S?.online);
});

test("a phone that slept through the start, on a socket that still looks alive, wakes to the match", async ({
  page,
  guest,
}) => {
  const servers: WebSocketRoute[] = [];
  await page.routeWebSocket(/\/ws$/, (socket) => servers.push(socket.connectToServer()));
  const ann = await guest("Ann");
  await signUp(page, "Ben");
  await page.goto(`t/${await ann.host(swift)}`);
  await button(seat(page, "North"), "Sit here").click();
  await ann.until((view) => view.proof.entropy.N);

  servers[0]?.onMessage(() => {});
  await ann.send({ type: "start" });
  await expect(page.getByText("Waiting for Ann to start")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await dealtHand(page);
  expect(servers.length).toBeGreaterThan(1);
});

test("after browser data is cleared a bot covers, and the recovery key brings the seat back", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  await page.goto("me");
  await button(page, /Make a recovery key/).click();
  const key = (await dialog(page).locator("code").textContent()) ?? "";
  const code = await hostTable(page, swift);
  const ben = await seatGuest(await guest("Ben"), code, "N");
  ben.playOn();
  await button(page, "Start the match").click();
  const hand = await dealtHand(page);
  await due(page);
  ben.stopPlaying();

  await page.context().clearCookies();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(async () => await ben.send({ type: "cover", seat: "S" })).toPass();
  await ben.until((view) => view.seats.S?.away);
  await expect(handOf(page)).toHaveCount(0);

  await button(page, "Get my seat back").click();
  await answer(page, "Recovery key or link", "not the key");
  await expect(page.getByRole("alert")).toContainText("That key or link did not work");
  await answer(page, "Recovery key or link", key);
  await button(page, back).click();
  await ben.until((view) => view.seats.S?.name === "Ann" && !view.seats.S.away);
  await expect(handOf(page).first()).toBeVisible();
  expect(hand).toEqual(expect.arrayContaining(await cardsIn(handOf(page))));
});

test("a player steps away and returns, answers a partner's offer to concede, and gives the seat up", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const ben = await seatGuest(await guest("Ben"), await hostTable(page, swift), "N");
  await button(page, "Start the match").click();

  await choose(page, "Take a break: a bot plays for me");
  await ben.until((view) => view.seats.S?.away);
  await button(page, back).click();
  await ben.until((view) => !view.seats.S?.away);

  await ben.send({ type: "concede" });
  await expect(page.getByText("Ben wants to concede the match.")).toBeVisible();
  await button(page, "Keep playing").click();
  await ben.until((view) => view.conceding.length === 0);

  await chooseAndConfirm(page, "Give up my seat");
  await ben.until((view) => view.seats.S?.bot && view.phase !== "finished");
  await expect(handOf(page)).toHaveCount(0);
});

test("when the clock runs out alone against bots, the match waits, and one tap takes the seat back", async ({
  page,
}) => {
  await startBotMatch(page, { turnSeconds: 5 });
  await button(page, back).waitFor();
  // On a busy machine the clock may run out again before the page is looked at.
  await expect(async () => {
    await button(page, back).click();
    await expect(page.locator('.dock.bidding, .hand [aria-disabled="false"]').first()).toBeVisible({ timeout: 4_000 });
  }).toPass();
});
