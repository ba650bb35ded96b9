import { expect, hostTable, signUp, startBotMatch, test } from "./harness";
import {
  button,
  choose,
  chooseAndConfirm,
  dealtHand,
  dialog,
  expectPassingLine,
  seat,
  seatGuest,
  swift,
} from "./harness/steps";
import { due, handOf } from "./play-moves";

test("the host arranges seats, adds and removes bots, and removes a person, who then needs leave", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page);
  const ben = await seatGuest(await guest("Ben"), code, "E");
  async function change(place: string, action: string) {
    await button(page, new RegExp(`: ${place}$`)).click();
    await button(dialog(page), action).click();
    await expect(dialog(page)).toBeHidden();
  }
  await change("East", "Move to North");
  await expect(seat(page, "North")).toContainText(/partner.*Ben/);
  await change("West", "Strong bot");
  await expect(seat(page, "West")).toContainText("Strong bot");
  await expect(page.getByText("A bot will take the empty seat.")).toBeVisible();
  await change("West", "Remove");
  await button(seat(page, "West"), "Move here").click();
  await expect(seat(page, "West")).toContainText("Ann");

  await change("North", "Remove");
  await ben.until((view) => !view.you);
  await ben.send({ type: "sit", seat: "E" });
  await expect(page.getByText("Ben asks for a seat.")).toBeVisible();
  await button(page, "Let in").click();
  await expect(seat(page, "East")).toContainText("Ben");
});

test("the host picks rules, and everyone reads how they differ", async ({ page, visitor }) => {
  await signUp(page, "Ann");
  const code = await hostTable(page);
  const ben = await visitor();
  await signUp(ben, "Ben");
  await ben.goto(`t/${code}`);

  await page.getByLabel("Jokers", { exact: true }).check();
  await expect(ben.getByText("There is no nil: the lowest bid is 1.")).toBeVisible();
  await page.getByText("House rules").click();
  await page.getByLabel("Classic", { exact: true }).check();
  await page.getByLabel("Blind nil", { exact: true }).selectOption("always");
  await page.getByText("More rules").click();
  await page.getByLabel("Cards passed on blind nil").selectOption("2");
  await page.getByText("Table settings").click();
  await page.getByLabel("Public table").check();
  await expect(ben.locator(".rule-differences li")).toHaveText([/before looking.*200/, /swaps 2 cards/]);
  await expect(ben.getByText("Classic with house rules")).toBeVisible();
  await expect(ben.getByText("30 seconds a move")).toBeVisible();
  await expect(ben.getByRole("button", { name: /Start the match|Seat options/ })).toHaveCount(0);
});

test("hosting passes on when the host stands up, and can be taken from one who is offline", async ({ page, guest }) => {
  await signUp(page, "Ben");
  for (const leaving of ["stands", "vanishes"]) {
    const ann = await guest("Ann");
    await page.goto(`t/${await ann.host()}`);
    await button(seat(page, "North"), "Sit here").click();
    await expect(page.getByText("Waiting for Ann to start")).toBeVisible();
    await expectPassingLine(page, "You are now the host.", () => {
      if (leaving === "stands") return ann.send({ type: "stand" });
      ann.close();
      return button(page, "Take over as host").click();
    });
    await expect(button(page, "Start the match")).toBeVisible();
  }
});

test("in a match the host pauses, declines a latecomer, removes a person and locks watchers out", async ({
  page,
  guest,
  visitor,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  const ben = await seatGuest(await guest("Ben"), code, "E");
  await button(page, "Start the match").click();

  await choose(page, "Pause the match");
  await ben.until((view) => view.paused === "host");
  await button(page, "Resume").click();
  await ben.until((view) => !view.paused);

  const wes = await visitor();
  await signUp(wes, "Wes");
  await wes.goto(`t/${code}`);
  await button(wes, "Take a seat").click();
  await button(dialog(wes), "Sit here").first().click();
  await expect(wes.getByText("You have asked the host for a seat.")).toBeVisible();
  await expectPassingLine(wes, "You are no longer waiting for a seat.", () => button(page, "Decline").click());

  await choose(page, "Players and watchers");
  await expect(dialog(page)).toContainText("1 watching");
  await button(dialog(page), "Remove").click();
  await button(page.getByRole("dialog", { name: "Remove Ben?" }), "Remove").click();
  await ben.until((view) => !view.you && view.seats.E?.bot);
  await page.getByLabel("Allow watchers").click();
  await expect(wes.getByText("The host does not allow watchers.")).toBeVisible();
});

test("a latecomer gets a bot's seat with the host's leave, but no cards until the next deal", async ({
  page,
  guest,
}) => {
  const ann = await guest("Ann");
  const code = await ann.host(swift);
  await ann.send({ type: "start" });
  await page.goto(`t/${code}`);
  await button(page, "Take a seat").click();
  await button(dialog(page), "Sit here").first().click();
  await page.getByLabel("Your name").fill("Lea");
  await page.keyboard.press("Enter");
  await ann.until((view) => view.latecomers[0]?.name === "Lea");
  await ann.send({ type: "admit", player: ann.view.latecomers[0]?.player });
  await expect(page.getByText("You will join when the next deal begins.")).toBeVisible();
  await expect(handOf(page)).toHaveCount(0);
  ann.playOn();
  await dealtHand(page);
  await ann.until((view) => view.deal === 2 && view.seats.N?.name === "Lea");
});

test("a rematch against bots starts at once", async ({ page }) => {
  const code = await startBotMatch(page);
  await chooseAndConfirm(page, "Concede");
  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(new RegExp(code));
  expect(await due(page)).toBe("bid");

  await page.goto(`t/${code}`);
  await expect(page.locator(".result")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(code));
});
