import { familyScenes } from "./family-scenes";
import { expect, expectAccessible, expectNoOverflow, test } from "./harness";
import { collisions, tableParts } from "./harness/collisions";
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

// Russian has the longer words, so it gets the tightest windows.
for (const [locale, colorScheme, sizes] of [
  ["en", "light", [{ width: 360, height: 640 }]],
  [
    "ru",
    "dark",
    [
      { width: 320, height: 568 },
      { width: 844, height: 390 },
      { width: 1280, height: 660 },
    ],
  ],
] as const) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme });

    test("the family game, undo and a claim fit every screen, and axe finds nothing", async ({ page }) => {
      const table = await stage(page);
      for (const [name, scene] of Object.entries(familyScenes)) {
        await table.open(scene);
        await page.locator(lastToCome[name] ?? ".play").waitFor();
        for (const size of sizes) {
          await page.setViewportSize(size);
          const soft = <T>(value: T) => expect.soft(value, `${name} at ${size.width}`);
          soft(await collisions(page, `${tableParts}, .table-notice`)).toEqual([]);
          await soft(expectNoOverflow(page)).resolves.toBeUndefined();
          if (size === sizes[0]) await soft(expectAccessible(page)).resolves.toBeUndefined();
          if (process.env.SHOTS)
            await page.screenshot({ path: `${process.env.SHOTS}/${name}-${locale}-${size.width}.png` });
        }
      }
    });
  });
}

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
