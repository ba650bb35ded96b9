import type { Page } from "@playwright/test";
import type { Rules, Site } from "../src/protocol";
import { controls } from "../src/rules/controls";
import { type RuleKey, settle } from "../src/rules/settle";
import { expect, type Guest, hostTable, signUp, test } from "./harness";
import { answer, button } from "./harness/steps";

const rule = (page: Page, name: string) => page.getByLabel(name, { exact: true });

async function openRules(page: Page, watcher: Guest) {
  await signUp(page, "Ann");
  await watcher.open(await hostTable(page));
  await page.getByText("House rules", { exact: true }).click();
}

test("a number out of range stays in its field with the reason, until it is put right", async ({ page, guest }) => {
  const ben = await guest("Ben");
  await openRules(page, ben);
  for (const [wrong, seat] of [
    ["50", "N"],
    ["250.5", "E"],
    ["", "W"],
  ] as const) {
    await answer(page, "Points to win", wrong);
    await ben.send({ type: "sit", seat });
    await expect(page.locator(`.at-${seat}`)).toContainText("Ben");
    await expect(rule(page, "Points to win")).toHaveValue(wrong);
    await expect(rule(page, "Points to win")).toHaveAccessibleDescription(/a whole number from 100 to 2000/);
  }
  await page.locator("button.start").click();
  await expect(rule(page, "Points to win")).toBeFocused();
  await rule(page, "Points to win").fill("150");
  await page.locator("button.start").click();
  await ben.until((view) => view.deal === 1);
  expect(ben.view.rules.target).toBe(150);
});

test("house rules that presets replaced can be had back", async ({ page, guest }) => {
  const ben = await guest("Ben");
  await openRules(page, ben);
  await answer(page, "Points to win", "300");
  await rule(page, "Deck").selectOption("jokers");
  await page.getByLabel("Ten for 200").check();
  await ben.until((view) => view.rules.tenFor200);
  const own = ben.view.rules;
  expect(own).toMatchObject({ target: 300, deck: "jokers" });

  await rule(page, "Whiz").check();
  await rule(page, "Short").check();
  await ben.until((view) => view.rules.preset === "quick");
  await button(page, "Undo").click();
  await expect.poll(() => ben.view.rules).toEqual(own);
  await expect(rule(page, "Points to win")).toHaveValue("300");
  await expect(button(page, "Undo")).toBeHidden();
});

test("a rule that clashes with others changes them, and says so", async ({ page, guest }) => {
  const ben = await guest("Ben");
  await openRules(page, ben);
  const note = page.locator(".house-rules .rule-note");
  await rule(page, "Jokers").check();
  await rule(page, "Blind nil").selectOption("always");
  await expect(note).toHaveText("To make that work, we also changed “Points for nil” to “100”.");
  await ben.until(({ rules }) => rules.blindNil === "always" && rules.nilValue === 100);

  await rule(page, "Cards passed on blind nil").selectOption("2");
  await expect(note).toBeHidden();
  await rule(page, "Blind nil").selectOption("off");
  await expect(note).toContainText("“Cards passed on blind nil” to “None”");
  await ben.until(({ rules }) => rules.blindNil === "off" && rules.blindNilPass === 0);
});

test("from any preset, no two changes leave a clash or lose what was chosen last", async ({ request }) => {
  const { presets, clashes }: Site = await (await request.get("api/v1/site")).json();
  const choices = (Object.keys(controls) as RuleKey[]).flatMap((key) =>
    (controls[key].values ?? controls[key].range ?? [true, false]).map((value) => ({ key, value })),
  );
  const clashing = (rules: Rules) =>
    clashes.some((pair) => pair.every(({ key, values }) => values.includes(rules[key as RuleKey])));
  const starts = presets.flatMap((preset) =>
    choices.map(({ key, value }) => settle(preset, key, value, clashes).rules),
  );
  const results = starts.flatMap((from) =>
    choices.map(({ key, value }) => ({ key, value, ...settle(from, key, value, clashes) })),
  );
  expect(results.some(({ gaveWay }) => gaveWay.length >= 3)).toBe(true);
  expect(results.find(({ key, value, rules }) => clashing(rules) || rules[key] !== value)).toBeUndefined();
});

test("every house rule explains itself, and the deck and the target come first", async ({ page, guest }) => {
  await openRules(page, await guest("Ben"));
  const rows = page.locator(".house-rules .setting");
  await expect(rows.locator("small")).toHaveCount(Object.keys(controls).length);
  await expect(rows.nth(0)).toContainText("Deck");
  await expect(rows.nth(1)).toContainText("Points to win");
});
