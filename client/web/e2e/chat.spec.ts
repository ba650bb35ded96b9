import { expect, hostTable, signUp, test } from "./harness";
import { answer, button, dealtHand, seat, seatGuest, swift } from "./harness/steps";

test("friends chat in free text, which stays text; typing survives updates; anyone can be muted", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  const ben = await seatGuest(await guest("Ben"), code, "N");
  const log = page.getByRole("log", { name: "Messages" });
  const field = page.getByLabel("Message", { exact: true });

  await field.pressSequentially("good ev");
  await ben.send({ type: "chat", text: "<b>hi</b>" });
  await ben.send({ type: "sit", seat: "E" });
  await expect(log).toContainText("Ben <b>hi</b>");
  await expect(page.getByRole("group", { name: "East" })).toContainText("Ben");
  await page.keyboard.type("ening\n");
  await expect(log).toContainText("Ann good evening");

  await button(page, "Start the match").click();
  await dealtHand(page);
  const wes = await guest("Wes");
  await wes.open(code);
  await wes.send({ type: "chat", text: "play the ace" });
  await ben.send({ type: "chat", text: "your lead" });
  await button(page, "Chat: 1 new message").click();
  await expect(field).toBeFocused();
  await page.keyboard.type("hm 3");
  ben.playOn();
  await ben.send({ type: "chat", text: "well?" });
  await expect(log.locator("p")).toHaveText([/hi/, /good evening/, /your lead/, /well\?/]);
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("hm 3");

  await button(log, "Mute Ben").first().click();
  await ben.send({ type: "chat", text: "hello?" });
  await answer(page, "Message", "quiet now");
  await expect(log.locator("p")).toHaveText([/good evening/, /quiet now/]);
  await button(page, "Unmute Ben").click();
  await expect(log).toContainText("hello?");
});

test("two people of one name are told apart in their seats, in the chat and when one is muted", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  const partner = await seatGuest(await guest("Sam"), code, "N");
  const opponent = await seatGuest(await guest("Sam"), code, "E");
  await partner.send({ type: "chat", text: "from the north" });
  await opponent.send({ type: "chat", text: "from the east" });
  await expect(seat(page, "East")).toContainText(/Sam\s#\d+/);
  const nameIn = async (place: "North" | "East") => (await seat(page, place).locator(".room-name").textContent()) ?? "";
  const [north, east] = [await nameIn("North"), await nameIn("East")];
  expect(north).not.toBe(east);
  const lines = page.locator(".chat-line p");
  await expect(lines).toHaveText([`${north} from the north`, `${east} from the east`]);
  await button(page, `Mute ${east}`).click();
  await expect(lines).toHaveText([`${north} from the north`]);

  await test.step("a double tap on Start draws no error, and Back closes the chat and not the match", async () => {
    await button(page, "Start the match").dblclick();
    await dealtHand(page);
    await expect(page.locator(".toast")).toHaveCount(0);
    await button(page, "Chat").click();
    await expect(button(page, `Unmute ${east}`)).toBeVisible();
    await page.goBack();
    await expect(page.locator(".chat-drawer")).toBeHidden();
    await dealtHand(page);
  });
});

test("a public table chats in ready-made phrases, which each reads in their own language", async ({
  page,
  visitor,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, { public: true });
  const olga = await visitor({ locale: "ru", viewport: { width: 360, height: 640 } });
  await signUp(olga, "Ольга");
  await olga.goto(`t/${code}`);
  await button(olga, "Сесть сюда").first().click();
  await expect(page.locator(".room-felt")).toContainText("Ольга");
  await test.step("a phone shows what is said while its chat is out of sight", async () => {
    await button(page, "Hello!").click();
    await button(olga, "Ann Привет!").click();
    await expect(olga.getByRole("log")).toBeInViewport();
    await expect(button(olga, "Ann Привет!")).toBeHidden();
  });
  await button(olga, "Удачи!").click();
  await expect(page.getByRole("log")).toContainText("Ольга Good luck!");
  await expect(page.getByLabel("Message", { exact: true })).toHaveCount(0);
});
