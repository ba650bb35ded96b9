import { expect, expectNoOverflow, expectSound, test } from "./harness";
import { button } from "./harness/steps";

test("the home page says who is here and who waits, and a running quick match can be joined", async ({
  page,
  ownServer,
  guest,
}) => {
  const server = await ownServer({ flags: ["--fill-after", "1h"] });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(server.url);
  const tables = page.getByRole("region", { name: "Public tables" });
  await expect(tables).toContainText("No public tables just now.");

  const ben = await guest("Ben", server);
  await ben.queue("whiz");
  await expect(tables).toContainText("1 person is at the tables now.");
  await expect(tables).toContainText(/Ben.? is waiting for a quick match: Whiz/);
  await expectSound(page, "signs-of-life");

  await ben.send({ type: "start" });
  await expect(tables).not.toContainText("is waiting");
  await expect(tables.getByRole("link", { name: "Watch" })).toBeVisible();
  await expectNoOverflow(page);
  await button(tables, "Join").click();
  await ben.until((view) => view.latecomers.some((late) => late.admitted));
});
