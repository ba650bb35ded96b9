import type { Page } from "@playwright/test";
import type { RuleBook } from "../src/protocol";
import { expect, expectSound, signUp, test } from "./harness";
import { answer, button, codeOf, dealtHand, dialog } from "./harness/steps";

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const fragmentOf = (linked: object) => Buffer.from(JSON.stringify(linked)).toString("base64url");
const bookOf = async (page: Page): Promise<RuleBook> => (await page.request.get("api/v1/me/rules")).json();

test("rules are saved, played, and found again on another device and at the next table", async ({
  page,
  visitor,
  guest,
  server,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./");
  await page.locator(".home-options").click();
  await field(page, "Family").check();
  await page.getByText("House rules", { exact: true }).click();
  await field(page, "Points to win").fill("35");
  await button(dialog(page), "Play").click();
  await expect(field(page, "Points to win")).toBeFocused();
  await answer(page, "Points to win", "350");
  await expect(field(page, "Custom")).toBeChecked();
  await button(page, "Save these rules").click();
  await answer(page, "Name for these rules", "Aunt May’s");
  await expect(field(page, "Aunt May’s")).toBeChecked();
  await expectSound(page, "own-rules-bots");
  await button(dialog(page), "Play").click();
  await dealtHand(page);
  await expect(page.locator("body")).not.toContainText(/trick/i);
  await expect.poll(async () => (await bookOf(page)).last?.target).toBe(350);

  const laptop = await visitor();
  await laptop.context().addCookies(await page.context().cookies());
  await laptop.goto(server.url);
  await expect(laptop.locator(".home-options")).toHaveText("Aunt May’s · normal bots");
  await button(laptop, "Create a table").click();
  await expect(field(laptop, "Aunt May’s")).toBeChecked();
  await expect(laptop.locator(".rule-differences")).toContainText("each book scores 10");
  const ben = await guest("Ben");
  await ben.open(codeOf(laptop));
  expect(ben.view.rules).toMatchObject({ preset: "family", target: 350 });

  await laptop.getByText("House rules", { exact: true }).click();
  await field(laptop, "Going blind").selectOption("7");
  await button(laptop, "Save these rules").click();
  await button(dialog(laptop), "Save").click();
  await button(dialog(laptop), "Replace").click();
  await expect(field(laptop, "Aunt May’s")).toBeChecked();
  expect((await bookOf(page)).sets).toMatchObject([{ name: "Aunt May’s", rules: { blindContract: 7 } }]);
  await button(laptop, "Send the rules").click();
  const sent = new URL(await field(laptop, "Link to the rules").inputValue());
  await button(dialog(laptop), "Close").click();
  await button(laptop, "Remove from saved").click();
  await button(dialog(laptop), "Remove").click();
  await expect(field(laptop, "Custom")).toBeChecked();

  const cousin = await visitor({ locale: "ru", viewport: { width: 320, height: 640 } });
  await cousin.goto(server.url + sent.pathname.slice(1) + sent.hash);
  await expect(cousin.getByRole("heading", { level: 1 })).toHaveText("Aunt May’s");
  await expect(cousin.locator(".rule-differences")).toContainText("втёмную от 7");
  await expectSound(cousin, "own-rules-link");
  await button(cousin, "Сохранить правила").click();
  await button(dialog(cousin), "Сохранить").click();
  await expect(cousin.getByText("сохранены у вас под названием «Aunt May’s»")).toBeVisible();
  await cousin.locator(".rule-offer .primary").first().click();
  await dealtHand(cousin);
  await ben.open(codeOf(cousin));
  expect(ben.view.rules).toMatchObject({ target: 350, blindContract: 7 });
});

test("a link that is cut short, or is from a later version, gets a plain message", async ({ page }) => {
  await page.goto(`rules#${fragmentOf({ name: "Ours", rules: { preset: "family" } }).slice(0, -5)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This link is not whole");
  await page.evaluate((hash) => (location.hash = hash), fragmentOf({ rules: { preset: "family", kitty: 2 } }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("These rules cannot be played here");
});

test("the first release's choice stands, and remembered rules that cannot be played stop nobody", async ({ page }) => {
  await signUp(page, "Ann");
  await page.goto("./");
  await page.evaluate(() =>
    localStorage.setItem("spades.botMatch", '{"preset":"whiz","botLevel":"easy","pace":"calm"}'),
  );
  await page.reload();
  await expect(page.locator(".home-options")).toHaveText("Whiz · easy bots");

  await page.evaluate(() => localStorage.setItem("spades.rules", '{"preset":"family","kitty":2}'));
  await page.reload();
  await button(page, "Create a table").click();
  await expect(field(page, "Classic")).toBeChecked();
});
