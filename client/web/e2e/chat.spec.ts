import { expect, hostTable, signUp, test } from "./harness";
import { answer, button, dealtHand, seatGuest, swift } from "./harness/steps";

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
