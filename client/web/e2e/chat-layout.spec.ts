import { expect, expectNoOverflow, screenSizes, test } from "./harness";
import { collisions, tableParts } from "./harness/collisions";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

const sizes = [...screenSizes, { width: 390, height: 664 }, { width: 1280, height: 760 }];

test.use({ locale: "ru" });

test("neither a long line nor the open chat covers any of the table", async ({ page }) => {
  const table = await stage(page);
  const { player, name } = scenes.playing.seats.N ?? {};
  const line = { id: "1", at: 1, seat: "N", player: player ?? "", name: name ?? "", text: "Щ".repeat(200) } as const;
  async function expectNothingCovered(by: string) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      expect.soft(await collisions(page, `${tableParts}, ${by}`), `${by} at ${JSON.stringify(size)}`).toEqual([]);
    }
  }
  for (const scene of [scenes.playing, scenes.bidding]) {
    await table.open(scene);
    table.say({ ...line, at: Date.now() });
    // It would fade sooner than a slow machine has looked at every size.
    await page.locator(".table-bubble").evaluate((bubble) => bubble.style.setProperty("visibility", "visible"));
    await expectNothingCovered(".table-bubble");
    await page.getByRole("button", { name: /^Чат/ }).click();
    await expect(page.getByRole("textbox")).toBeInViewport();
    await expectNothingCovered(".chat-drawer");
    await expectNoOverflow(page);
  }
});
