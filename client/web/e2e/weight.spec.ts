import type { Page } from "@playwright/test";
import { languages } from "../src/text";
import { expect, test } from "./harness";
import { dealtHand } from "./harness/steps";

/** The promise is 80 KB. This fails sooner, while there is still time to make room. */
const mostBytes = 76 * 1024;

/** Adds up the compressed bodies of every file that the page has fetched. */
async function expectLight(page: Page, name: string) {
  await dealtHand(page);
  const bytes = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ name }) => !name.includes("/api/"))
      .reduce((sum, file) => sum + file.encodedBodySize, 0),
  );
  console.log(`${name}: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(mostBytes / 4);
  expect(bytes).toBeLessThanOrEqual(mostBytes);
}

for (const locale of Object.keys(languages)) {
  test(`a first visit in ${locale} is well within 80 KB, up to the cards in hand`, async ({
    visitor,
    guest,
    ownServer,
  }) => {
    const server = await ownServer();
    const alone = await visitor({ locale });
    await alone.goto(server.url);
    await alone.locator(".home-play .gold").click();
    await expectLight(alone, `${locale}, from the home page`);

    const host = await guest("Ann", server);
    const invited = await visitor({ locale });
    await invited.goto(`${server.url}t/${await host.host()}`);
    await invited.getByRole("textbox").fill("Ben");
    await invited.keyboard.press("Enter");
    await invited.locator(".at-N .room-sit").click();
    await host.until((view) => view.seats.N);
    await host.send({ type: "start" });
    await expectLight(invited, `${locale}, from an invite`);
  });
}
