import type { Page } from "@playwright/test";
import type { Rules, Site } from "../src/protocol";
import { changeRule } from "../src/rules/change";
import { applying, controls } from "../src/rules/controls";
import type { RuleKey } from "../src/rules/settle";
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
  await page.getByText("More rules").click();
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
  await rule(page, "How you bid").selectOption("team");
  await expect(note).toHaveText("To make that work, we also changed “Points for nil” to “No nil”.");
  await ben.until(({ rules }) => rules.bidding === "team" && rules.nilValue === 0);
  await rule(page, "How you bid").selectOption("free");
  await ben.until(({ rules }) => rules.bidding === "free" && rules.nilValue === 100);

  await rule(page, "Blind nil").selectOption("always");
  await page.getByText("More rules").click();
  await rule(page, "Cards passed on blind nil").selectOption("2");
  await expect(note).toBeHidden();
  await rule(page, "Blind nil").selectOption("off");
  await expect(note).toContainText("“Cards passed on blind nil” to “None”");
  await ben.until(({ rules }) => rules.blindNil === "off" && rules.blindNilPass === 0);
});

test("from any preset, no two changes leave a clash, lose what was chosen last or hide a change", async ({
  request,
}) => {
  const site: Site = await (await request.get("api/v1/site")).json();
  const changesOf = (from: Rules) =>
    applying(from).flatMap((key) =>
      (controls[key].values ?? controls[key].range ?? [true, false]).map((value) => ({
        key,
        value,
        ...changeRule(from, key, value, site),
      })),
    );
  const clashing = (rules: Rules) =>
    site.clashes.some((pair) => pair.every(({ key, values }) => values.includes(rules[key as RuleKey])));
  const results = site.presets.flatMap(changesOf).flatMap(({ rules }) => changesOf(rules));
  expect(results.some(({ gaveWay }) => gaveWay.length >= 3)).toBe(true);
  expect(results.find(({ key, value, rules }) => clashing(rules) || rules[key] !== value)).toBeUndefined();

  const hidesChange = (rules: Rules) =>
    (Object.keys(controls) as RuleKey[]).some(
      (key) => !applying(rules).includes(key) && !site.presets.some((preset) => preset[key] === rules[key]),
    );
  expect(results.find(({ rules }) => hidesChange(rules))).toBeUndefined();
  expect(new Set(results.map(({ key }) => key)).size).toBe(Object.keys(controls).length);
});

test("the questions that families differ on come first, each explained, and only if they apply", async ({
  page,
  guest,
}) => {
  await openRules(page, await guest("Ben"));
  const rows = page.locator(".house-rules .setting:visible");
  await expect(rows).toContainText([
    ...["Deck", "How you bid", "First hand", "Blind nil", "Sets that lose"],
    ...["A bag is worth", "Bags until", "Bag penalty", "Points to win"],
  ]);
  await expect(rows).toHaveCount(9);
  await rule(page, "Family").check();
  await expect(rows).toContainText(["Going blind", "A failed blind bid", "Only sets in a row"]);
  await page.getByText("More rules").click();
  await expect(rows.filter({ hasText: /Blind nil|for nil|on nil|Bag penalty/ })).toHaveCount(0);
  await expect(rows.locator("small")).toHaveCount(17);
  await expect(rows).toHaveCount(17);
});
