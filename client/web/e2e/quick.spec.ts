import type { TableCode } from "../src/protocol";
import { en } from "../src/text/en";
import { expect, hostTable, signUp, test } from "./harness";
import {
  answer,
  button,
  choose,
  codeOf,
  dealtHand,
  dialog,
  finishRatedMatch,
  link,
  seat,
  seatGuest,
} from "./harness/steps";

const patient = { flags: ["--fill-after", "10m"] };

test("strangers meet, vote to start, and the result moves their ratings", async ({ page, guest, ownServer }) => {
  const server = await ownServer(patient);
  const ann = await guest(await signUp(page, "Ann", server), server);
  await page.goto(server.url);
  await page.getByLabel("Rules").selectOption("Mirror");
  await button(page, "Find players").click();
  await expect(page.getByRole("timer")).toHaveText(/The match starts in \d+ s/);

  const ben = await guest("Ben", server);
  await ben.queue("mirror");
  expect(ben.view.code).toBe(codeOf(page));
  await expect(page.getByText("0 of 2 want to start now")).toBeVisible();
  await button(page, "Start now with bots").click();
  await expect(page.getByText("1 of 2 want to start now")).toBeVisible();
  const others = [await guest("Cleo", server), await guest("Dan", server)];
  for (const other of others) await other.queue("mirror");
  await dealtHand(page);

  await ann.open(codeOf(page));
  await finishRatedMatch([ann, ben, ...others]);
  await expect(page.locator(".standings tbody tr")).toHaveText(Array(4).fill(/^(Ann|Ben|Cleo|Dan)\d+ [+−]\d+$/));
  await page.goto(`${server.url}me`);
  await expect(page.getByText(/Rating \d+ after 1 rated match/)).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /conce/i })).toContainText("Ben");
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("row", { name: /Ann · you/ })).toBeVisible();
});

test("bots fill the seats when the countdown ends", async ({ page, ownServer }) => {
  await page.goto((await ownServer({ flags: ["--fill-after", "1s"] })).url);
  await button(page, "Find players").click();
  await dealtHand(page);
});

test("someone waiting alone is offered a running match, and walking off frees a seat", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer(patient);
  const ben = await guest("Ben", server);
  await ben.queue();
  await signUp(page, "Ann", server);
  await page.goto(server.url);
  await button(page, "Find players").click();
  const seated = () => Object.values(ben.view.seats).some((occupant) => occupant?.name === "Ann");
  await ben.until(seated);
  await link(page, "Leave the queue").click();
  await ben.until(() => !seated());

  await ben.send({ type: "start" });
  await button(page, "Find players").click();
  await expect(page.getByText("you can take a bot’s seat in a match with Ben")).toBeVisible();
  await button(page, "Join that match").click();
  await expect(page.getByText("You will join when the next deal begins.")).toBeVisible();
  expect(codeOf(page)).toBe(ben.view.code);
});

test("a newcomer takes a name in the queue, is told when they are out of it, and is offered their seat back", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer(patient);
  const ben = await guest("Ben", server);
  await ben.queue();
  const seated = (name: string) => Object.values(ben.view.seats).some((occupant) => occupant?.name === name);
  await page.goto(server.url);
  await button(page, "Find players").click();
  await button(page, "Choose a name").click();
  await answer(page, "Your name", "Ann");
  await ben.until(() => seated("Ann"));

  await test.step("back from the profile", async () => {
    await link(page, "Ann").click();
    await ben.until(() => !seated("Ann"));
    await page.goBack();
    await expect(page.getByText("You are not in the queue")).toBeVisible();
    await button(page, "Join the queue").click();
    await expect(page.getByRole("timer")).toContainText("The match starts in");
    // The vote lies where the last button was, and a second tap on one spot is dropped.
    await button(page, "Start now with bots").press("Enter");
    await ben.send({ type: "start" });
    await dealtHand(page);
  });

  await test.step("a new name in the match", async () => {
    await choose(page, "Change name");
    await answer(page, "Your name", "Anna");
    await ben.until(() => seated("Anna"));
  });

  await test.step("after the browser's data is cleared", async () => {
    const { key } = await (await page.request.post(`${server.url}api/v1/me/recovery-key`)).json();
    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await button(page, "Get my seat back").click();
    await answer(page, en["restore.label"], key);
    await expect(page.locator(".hand button").first()).toBeVisible();
  });
});

test("someone who closed the queue's tab is not dealt in, and learns why on coming back", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer(patient);
  await page.goto(server.url);
  await button(page, "Find players").click();
  await page.getByRole("timer").waitFor();
  const table = page.url();
  await page.goto("about:blank");

  const ben = await guest("Ben", server);
  await ben.queue();
  await ben.send({ type: "start" });
  await ben.until((view) => view.deal === 1);
  expect([table.endsWith(ben.view.code), ben.view.rated]).toEqual([true, false]);

  await page.goto(table);
  await expect(page.getByText(en["loss.absent"])).toBeVisible();
  await button(page, "Join the queue").click();
  await expect(page.getByRole("timer")).toContainText("The match starts in");
});

test("a partner's offer to concede a rated match waits for someone who is only away", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer({ flags: [...patient.flags, "--patience", "10m"] });
  await signUp(page, "Ann", server);
  const ben = await seatGuest(await guest("Ben", server), await hostTable(page, {}, server), "N");
  await button(page, "Find more players").click();
  await button(dialog(page), "Find more players").click();
  await button(page, "Start now with bots").click();
  await ben.send({ type: "start" });

  await choose(page, "Concede");
  await expect(dialog(page)).toContainText(en["menu.concede.ratedPartner"]);
  await button(dialog(page), "Concede").click();
  await expect(page.getByText(en["notice.conceding"])).toBeVisible();
  await ben.send({ type: "cover", seat: ben.view.you ?? undefined });
  expect(ben.view).toMatchObject({ rated: true, ending: null });
  await ben.send({ type: "stand" });
  await expect(page.locator(".result")).toBeVisible();
});

test("two friends open their table to quick match, and go as partners to where a stranger waits", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer(patient);
  const { code } = await (await guest("Sam", server)).post<TableCode>("quick-match", { preset: "classic" });
  await signUp(page, "Ann", server);
  const ben = await seatGuest(await guest("Ben", server), await hostTable(page, {}, server), "E");
  await expect(seat(page, "East")).toContainText("Ben");
  await button(page, "Find more players").click();
  await button(dialog(page), "Find more players").click();
  await expect(page).toHaveURL(new RegExp(code));
  await expect(page.locator(".room-felt")).toContainText("Sam");
  await ben.open(code);
  const { N, E, S, W } = ben.view.seats;
  const sides = [
    [N, S],
    [E, W],
  ].map((side) =>
    side
      .map((held) => held?.name)
      .sort()
      .join(),
  );
  expect(sides).toContain("Ann,Ben");
});
