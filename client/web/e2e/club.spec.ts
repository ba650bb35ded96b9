import type { Page } from "@playwright/test";
import type { Club, ClubCode, TableCode } from "../src/protocol";
import { expect, expectSound, type Guest, signUp, test } from "./harness";
import { answer, button, codeOf, dialog, identityOf, link, swift } from "./harness/steps";

const phone = { width: 320, height: 568 };
const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
const rowsOf = (page: Page) => region(page, "Standings").locator("tbody tr");

async function manage(page: Page, item: string) {
  await button(page, "Manage").click();
  await button(dialog(page), item).click();
  // What confirms it may come under the mouse, and must not pass for a second tap.
  await page.mouse.move(0, 0);
}

test("three browsers found a club, play on two evenings with a restart between, and see the standings", async ({
  page: ann,
  visitor,
  guest,
  ownServer,
}) => {
  const server = await ownServer();
  await ann.goto(server.url);
  await button(ann, /Start a club/).click();
  await answer(ann, "Your name", "Ann");
  await ann.getByLabel("The club’s name").waitFor();
  await expectSound(ann, "club-found");
  await answer(ann, "The club’s name", "Sunday Spades");
  await expect(ann.getByRole("heading", { level: 1 })).toHaveText("Sunday Spades");
  await expectSound(ann, "club-new");
  const url = ann.url();
  await button(ann, "Rules: Classic").click();
  await ann.getByText("Table settings", { exact: true }).click();
  await ann.getByLabel("Pace", { exact: true }).selectOption("instant");
  await ann.getByText("House rules", { exact: true }).click();
  await ann.locator(".house-rules summary").click();
  await ann.getByLabel("Stop after deal", { exact: true }).fill("1");
  await expectSound(ann, "club-rules");
  await button(ann, "Save").click();
  await manage(ann, "Name and message");
  await ann.getByLabel("A line for everyone").fill("Sundays at six <b>sharp</b>: https://call.example/spades.");
  await button(ann, "Save").click();

  const [ben, cat] = await Promise.all([visitor({ viewport: phone }), visitor({ colorScheme: "dark" })]);
  for (const [page, name] of [
    [ben, "Ben"],
    [cat, "Cat"],
  ] as const) {
    await page.goto(url);
    await expect(page.locator(".club-line")).toHaveText("Sundays at six <b>sharp</b>: call.example/spades.");
    await expect(page.getByRole("status").filter({ hasText: "Here now" })).toContainText("Ann");
    if (page === ben) await expectSound(ben, "club-visitor");
    await button(page, "Join the club").click();
    await answer(page, "Your name", name);
  }
  await answer(ben, "Message", "Who is dealing?");
  await expect(ann.getByRole("log")).toContainText("Who is dealing?");
  await expect(ann.getByRole("status").filter({ hasText: "Here now" })).toHaveText(/Ben.* and .*Cat/);

  const people = new Map([
    [ann, "Ann"],
    [ben, "Ben"],
    [cat, "Cat"],
  ]);
  const hands = await Promise.all([...people.keys()].map(async (page) => guest(await identityOf(page), server)));
  const wins = new Map<string, number>();
  async function playEvening(host: Page) {
    await button(host, "New table").click();
    await expect(link(host, "Back to the club")).toBeVisible();
    for (const page of people.keys()) if (page !== host) await button(page, "Sit down").click();
    await Promise.all(hands.map((hand) => hand.open(codeOf(host))));
    await Promise.all(hands.map((hand) => hand.until((view) => view.you)));
    await host.locator("button.start").click();
    for (const hand of hands) hand.playOn();
    for (const page of people.keys()) await link(page, "Back to the club").and(page.locator(".result a")).click();
    for (const hand of hands) {
      const { name } = hand.identity.player;
      await hand.until((view) => view.phase === "finished");
      wins.set(name, (wins.get(name) ?? 0) + Number(hand.view.winner?.includes(hand.view.you ?? "-") ?? false));
      hand.stopPlaying();
      hand.close();
    }
  }
  await playEvening(ann);
  await expect(rowsOf(ann)).toHaveCount(3);

  await server.kill();
  await expect(ann.getByText("No connection.")).toBeVisible();
  await server.start();
  await ben.goto(server.url);
  await expect(region(ben, "Your clubs")).toContainText("Sunday Spades");
  await expectSound(ben, "club-home");
  await link(region(ben, "Your clubs"), "Open").click();
  await playEvening(ben);
  for (const page of people.keys()) {
    await expect(page).toHaveURL(url);
    for (const name of people.values()) {
      await expect(rowsOf(page).filter({ hasText: name }).locator("td").last()).toHaveText(`${wins.get(name)} of 2`);
    }
  }
  await expect(link(region(cat, "History"), "Replay")).toHaveCount(2);
  await expectSound(cat, "club-played");
  await button(region(ben, "Standings"), "Ann").click();
  await expect(dialog(ben).locator("tbody tr")).toHaveCount(2);
  await expectSound(ben, "club-head-to-head");
  await link(region(cat, "History"), "Replay").first().click();
  await expect(cat).toHaveURL(/replay$/);
});

/** Has a scripted member lose a match to bots, and waits for the club to count it. */
async function loseMatch(member: Guest, code: string) {
  await member.open((await member.post<TableCode>(`clubs/${code}/tables`, swift)).code);
  await member.send({ type: "start" });
  await member.send({ type: "concede" });
}

test("an owner lets a newcomer in, gives them their old place, changes the link, and closes the club", async ({
  page,
  visitor,
  guest,
  server,
}) => {
  await page.setViewportSize(phone);
  await signUp(page, "Ann");
  const founded = await page.request.post("api/v1/clubs", { data: { name: "W".repeat(24) } });
  const { code }: ClubCode = await founded.json();
  const lostPhone = await guest("Grandma Wilhelmina-Maria");
  await lostPhone.post(`clubs/${code}/members`);
  await loseMatch(lostPhone, code);
  await page.goto(`c/${code}`);
  await button(page, "Manage").click();
  await dialog(page).getByRole("switch").click();
  await expect(dialog(page).getByRole("switch")).toBeChecked();
  await expectSound(page, "club-manage");
  await button(page, "Close").click();

  const grandma = await visitor({ viewport: phone, locale: "ru" });
  await grandma.goto(`${server.url}c/${code}`);
  await button(grandma, "Попроситься в клуб").click();
  await answer(grandma, "Ваше имя", "Бабушка");
  await expect(button(grandma, "Отозвать заявку")).toBeVisible();
  await expectSound(grandma, "club-asked");
  await expect(button(page, "Let in")).toBeVisible();
  await expectSound(page, "club-applicant");
  await button(page, "Let in").click();
  await button(region(page, /members/), /Бабушка/).click();
  await button(page, "Give back an old place").waitFor();
  await expectSound(page, "club-member");
  await button(page, "Give back an old place").click();
  await page.getByLabel("They used to be").selectOption(lostPhone.identity.player.id);
  await expectSound(page, "club-place");
  await button(page, "Give the place").click();
  await expect(rowsOf(page)).toHaveText([/Бабушка.*0 of 1/]);

  await manage(page, "Start a new season");
  await button(page, "Start season 2").click();
  await expect(rowsOf(page)).toHaveCount(0);
  await page.getByLabel("All time").check();
  await expect(rowsOf(page)).toHaveCount(1);
  await grandma.getByLabel("За всё время").check();
  await button(grandma, "Начать дубликат").click();
  await button(grandma, "Раздать карты").waitFor();
  await expectSound(grandma, "club-duplicate");
  await button(grandma, "Раздать карты").click();
  await expect(grandma).toHaveURL(/\/d\/\w+$/);
  await grandma.goBack();
  await expect(link(region(grandma, "Столы"), "Открыть")).toBeVisible();
  await grandma.getByLabel("За всё время").check();
  await expectSound(grandma, "club-russian");

  const outsider = await visitor();
  await signUp(outsider, "Otto", server);
  const opened = await page.request.post(`api/v1/clubs/${code}/tables`);
  await outsider.goto(`${server.url}t/${((await opened.json()) as TableCode).code}`);
  await expect(outsider.locator(".room-heading")).toContainText("Classic");
  await expect(link(outsider, "Back to the club")).toHaveCount(0);

  await manage(page, "Change the link");
  await button(dialog(page), "Change the link").click();
  const fresh = await page.getByLabel("Invite link", { exact: true }).inputValue();
  await expectSound(page, "club-link");
  await button(page, "Close").click();
  const club: Club = await (await page.request.get(`api/v1/clubs/${code}`)).json();
  expect(club.code).not.toBe(code);
  expect(fresh).toContain(`/c/${club.code}`);
  for (const member of [page, grandma]) await expect(member).toHaveURL(`${server.url}c/${club.code}`);
  await outsider.goto(`${server.url}c/${code}`);
  await expect(outsider.getByText("Ask one of them for its link.")).toBeVisible();

  await manage(page, "Close the club");
  await button(dialog(page), "Close the club").click();
  await expect(grandma.getByText("Этот клуб закрыт.")).toBeVisible();
  await button(page, "Open it again").waitFor();
  await expectSound(page, "club-closed");
  await button(page, "Open it again").click();
  await expect(button(grandma, "Новый стол")).toBeVisible();
});
