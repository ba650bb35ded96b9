import type { Page } from "@playwright/test";
import type { Key } from "../src/protocol";
import { expect, hostTable, signUp, test } from "./harness";
import { answer, button, codeOf, dealtHand, dialog, link, seatGuest } from "./harness/steps";

const ownRows = (page: Page) => page.getByRole("region", { name: "Your unfinished matches" }).getByRole("listitem");

test("three matches with bots can be told apart and removed, and their guest can take a name", async ({ page }) => {
  const codes: string[] = [];
  await page.goto("./");
  for (let i = 0; i < 3; i++) {
    await button(page, "Play with bots").click();
    await dealtHand(page);
    codes.push(codeOf(page));
    await page.goBack();
    await page.mouse.move(0, 0);
  }
  await expect(ownRows(page)).toHaveText([/started \d/, /started \d/, /started \d/]);
  expect(new Set(await ownRows(page).locator(".home-facts").allTextContents()).size).toBe(3);

  await button(page, "Choose a name").click();
  await answer(page, "Your name", "Ann");
  await expect(ownRows(page).first()).toContainText("Ann");

  await button(ownRows(page).nth(1), /^Remove the match/).click();
  await button(dialog(page), "Remove").click();
  await expect(ownRows(page)).toHaveCount(2);
  const left = await link(page, "Return").evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(left).toEqual([`t/${codes[2]}`, `t/${codes[0]}`]);
});

test("a table where a friend sits is not offered for removal", async ({ page, guest }) => {
  await signUp(page, "Ann");
  await seatGuest(await guest("Ben"), await hostTable(page), "N");
  await page.goto("./");
  await expect(ownRows(page)).toContainText("Ben");
  await expect(button(page, /^Remove the match/)).toHaveCount(0);
});

test("a browser that has forgotten its player is offered the way back on the home page", async ({ page, context }) => {
  await signUp(page, "Ann");
  const code = await hostTable(page);
  const { key }: Key = await (await page.request.post("api/v1/me/recovery-key")).json();
  await context.clearCookies();
  await page.goto("./");
  await button(page, "I have played here before").click();
  await answer(page, "Recovery key or link", key);
  await expect(link(page, "Return")).toHaveAttribute("href", `t/${code}`);
  await expect(button(page, "I have played here before")).toBeHidden();
});
