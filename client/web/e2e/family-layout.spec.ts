import { familyScenes } from "./family-scenes";
import { expect, expectSound, test } from "./harness";
import { noCollisions, tableParts } from "./harness/collisions";
import { button, dialog } from "./harness/steps";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

/** What each scene loads late. */
const lastToCome: Record<string, string> = {
  saying: ".dock",
  contract: ".dock",
  offerBlind: ".dock",
  awaitBlind: ".dock",
  bidBlind: ".dock",
  hasSaid: ".talk",
  asked: ".table-notice",
  firstScored: ".sheet",
  set: ".sheet",
  boston: ".sheet",
};

const sizes = [
  { width: 844, height: 390 },
  { width: 1280, height: 660 },
];

test("the family game, undo and a claim fit every screen, and are accessible", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const table = await stage(page);
  for (const [name, scene] of Object.entries(familyScenes)) {
    await table.next(scene);
    await page.locator(lastToCome[name] ?? ".play").waitFor();
    await expectSound(page, `family-${name}`, { sizes, also: noCollisions(page, `${tableParts}, .table-notice`) });
  }
});

test("a count is said by keyboard, and the partner's panel starts from its sum", async ({ page }) => {
  const table = await stage(page);
  await table.open(familyScenes.saying);
  await expect(page.locator(".bids input").first()).toBeFocused();
  for (const key of ["3", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".prompt")).toHaveText("“Three and a possible”");
  await page.keyboard.press("Enter");
  await expect.poll(() => table.moves).toMatchObject([{ type: "say", sure: 3, possible: 1 }]);

  await table.open(familyScenes.contract);
  await expect(page.getByRole("radio", { name: "5", exact: true })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".dock")).toContainText("Your partner’s 5, and 1 of your own.");
  expect(await page.locator(".hand button").first().getAttribute("data-card")).toBe("LJ");
  expect(await page.locator(".hand button").nth(1).getAttribute("data-card")).toBe("2S");
});

test("a table hides what it does not offer", async ({ page }) => {
  const table = await stage(page);
  const duplicate = { assigned: true, hintsOn: false, parent: { kind: "duplicate", code: "D" } } as const;
  await table.open({ ...scenes.playing, ...duplicate });
  await expect(page.locator(".own-button")).toHaveCount(0);
  await button(page, "Table menu").click();
  await expect(dialog(page)).toContainText("Rules at this table");
  await expect(dialog(page)).not.toContainText(/Concede|Give up my seat|Take a break|Cancel the match/);
  await table.open({ ...scenes.finished, ...duplicate });
  await expect(button(page, "Rematch")).toHaveCount(0);
});
