import type { Page } from "@playwright/test";
import type { Key, Me } from "../src/protocol";
import { expect, hostTable, signUp, test } from "./harness";
import { button, dialog, link, seatGuest, swift } from "./harness/steps";

const nobody = (page: Page) => page.getByRole("heading", { name: "You have not played here yet" });

test("a deleted profile leaves other tabs at once, and another device is signed out", async ({ page, visitor }) => {
  await signUp(page, "Ann");
  const { key }: Key = await (await page.request.post("api/v1/me/link")).json();
  const phone = await visitor();
  await phone.request.post("api/v1/sessions", { data: { key } });
  // With its timers stopped, the phone learns of it only by trying something.
  await phone.clock.install();
  await phone.goto("me");
  await button(phone, "Change name").click();
  await phone.getByLabel("Your name").fill("Annie");
  await phone.clock.pauseAt(Date.now() + 5_000);
  const tab = await page.context().newPage();
  await tab.goto("learn");
  await expect(link(tab, "Ann")).toBeVisible();

  await page.goto("me");
  await button(page, /Delete your profile/).click();
  await expect(dialog(page)).toContainText("Traces may stay");
  await button(page, "Delete for good").click();
  await expect(link(tab, "Profile")).toBeVisible({ timeout: 30_000 });

  await phone.keyboard.press("Enter");
  await expect(phone.locator(".toast")).toContainText("You are signed out");
  await phone.clock.resume();
  await expect(phone.getByRole("dialog")).toHaveCount(0);
  await expect(nobody(phone)).toBeVisible();
  expect((await phone.request.get("api/v1/me")).status()).toBe(401);
});

test("the first of two one-time links still works", async ({ page, visitor }) => {
  await signUp(page, "🇬🇧 Tom");
  await page.goto("me");
  const links: URL[] = [];
  for (let i = 0; i < 2; i++) {
    await button(page, /Continue on another device/).click();
    links.push(new URL(await page.getByLabel("One-time link", { exact: true }).inputValue()));
    await page.keyboard.press("Escape");
  }
  const phone = await visitor();
  await phone.goto(`carry${links[0]?.hash}`);
  await button(phone, "Continue here").click();
  await link(phone, "🇬🇧 Tom").click();
  await expect(phone.locator(".profile-heading .roundel")).toHaveText("🇬🇧");
});

test("history tells partner from opponent, and offers no replay of nothing", async ({ page, guest }) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  const ben = await seatGuest(await guest("Ben"), code, "E");
  await page.locator("button.start").click();
  await ben.until((view) => view.deal === 1);
  await ben.send({ type: "concede" });
  const stats = async () => ((await (await page.request.get("api/v1/me")).json()) as Me).stats;
  await expect.poll(stats).toMatchObject({ matches: 1 });
  await page.goto("me");
  const row = page.getByRole("region", { name: "Past matches" }).getByRole("listitem");
  await expect(row).toContainText("Partner: a bot · Against Ben and a bot");
  await expect(row.getByRole("link")).toHaveCount(0);
});

test("texts come with the screen that needs them, and all follow a change of language", async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.text()));
  await signUp(page, "Ann");
  await page.goto("./");
  await button(page, "Play with bots").waitFor();
  expect((await Promise.all(bodies)).join().includes("Download your data")).toBe(false);

  await link(page, "Ann").click();
  await button(page, /Download your data/).waitFor();
  await button(page, "Русский").click();
  await expect(button(page, /Скачать свои данные/)).toBeVisible();
  await page.goBack();
  await expect(button(page, "Играть с ботами")).toBeVisible();
  await link(page, "Лучшие игроки").click();
  await button(page, "English").click();
  await expect(page.getByText("Ratings come from quick matches")).toBeVisible();
});
