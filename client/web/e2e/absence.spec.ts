import { en } from "../src/text/en";
import { expect, hostTable, signUp, startBotMatch, test } from "./harness";
import { button, choose, codeOf, dealtHand, dialog, link, seat, swift } from "./harness/steps";
import { due, playTurn } from "./play-moves";

test.use({ viewport: { width: 390, height: 664 } });

test("while a friend is offline, the table says how long the wait is and what comes after it", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer({ flags: ["--patience", "10m"] });
  const ann = await guest("Ann", server);
  const code = await ann.host(swift);
  await signUp(page, "Ben", server);
  await page.goto(`${server.url}t/${code}`);
  await button(seat(page, "North"), "Sit here").click();
  await ann.until((view) => view.seats.N);
  await ann.send({ type: "start" });
  await ann.until((view) => view.turn?.seat === "N" || view.turn?.seat === "S");
  if (ann.view.turn?.seat === "N") await playTurn(page);
  await ann.until((view) => view.legal);

  ann.close();
  await expect(page.locator(".prompt")).toHaveText(/^Ann is offline\. In \d+ s you can let a bot play for them\.$/);
  await ann.open(code);
  await expect(page.locator(".prompt")).not.toContainText("offline");

  await ann.send({ type: "pause" });
  ann.close();
  await expect(page.locator(".table-notice")).toHaveText(
    /paused the match and is offline\. You can take over in \d+ s/,
  );
});

test("a match that its host paused and left is taken over, and the old host is told what became of hosting and seat", async ({
  page: ann,
  visitor,
  guest,
}) => {
  await signUp(ann, "Ann");
  const code = await hostTable(ann, swift);
  const ben = await visitor();
  await signUp(ben, "Ben");
  await ben.goto(`t/${code}`);
  await button(seat(ben, "North"), "Sit here").click();
  await expect(seat(ann, "North")).toContainText("Ben");
  await button(ann, "Start the match").click();
  await choose(ann, "Pause the match");
  await expect(ann.getByText("You have paused the match.")).toBeVisible();
  await ann.goto("about:blank");

  await button(ben, "Take over and resume").click();
  const lea = await guest("Lea");
  await lea.open(code);
  await lea.until((view) => !view.paused && view.host === view.seats.N?.player);

  await test.step("she reads it once", async () => {
    await ann.goto(`t/${code}`);
    await expect(ann.getByText(en["loss.offline"])).toBeVisible();
    await button(ann, "Dismiss").click();
    await ann.reload();
    await dealtHand(ann);
    await expect(ann.getByText(en["loss.offline"])).toBeHidden();
  });

  await test.step("her seat is given away while she takes a break", async () => {
    await choose(ann, en["menu.away"]);
    await lea.until((view) => view.seats.S?.away);
    await ann.goto("about:blank");
    await lea.send({ type: "sit", seat: "S" });
    await button(ben, "Let in").click();
    await choose(ben, en["menu.away"]);
    await lea.until((view) => view.you === "S");
    await ann.goto(`t/${code}`);
    await expect(ann.locator(".table-notice")).toContainText([en["loss.replaced"]]);
    await expect(ann.locator(".table-notice")).toHaveCount(1);
    await expect(button(ann, "Take a seat")).toBeVisible();
  });

  await test.step("she is told so too where nobody may watch", async () => {
    await lea.until((view) => view.host === lea.identity.player.id);
    await lea.send({ type: "configure", settings: { spectators: false } });
    await expect(ann.getByRole("heading", { name: en["door.seatLostTitle"] })).toBeVisible();
  });
});

test("a rematch has a seat for a latecomer whom the end overtook, and none for someone who was removed", async ({
  page: lea,
  visitor,
  guest,
}) => {
  const ann = await guest("Ann");
  const code = await ann.host(swift);
  const ben = await visitor();
  const { player } = await signUp(ben, "Ben");
  await ben.goto(`t/${code}`);
  await button(seat(ben, "East"), "Sit here").click();
  await ann.until((view) => view.seats.E);
  await ann.send({ type: "start" });
  await ann.send({ type: "remove", seat: "E", player: player.id });
  await expect(ben.getByText(en["loss.removed"])).toBeVisible();

  await signUp(lea, "Lea");
  await lea.goto(`t/${code}`);
  await button(lea, "Take a seat").click();
  await button(dialog(lea), "Sit here").first().click();
  await ann.until((view) => view.latecomers[0]);
  await ann.send({ type: "admit", player: ann.view.latecomers[0]?.player });
  await ann.send({ type: "concede" });
  await expect(lea.getByText(en["notice.tooLate"])).toBeVisible();
  await button(lea, "Rematch").click();
  await expect(seat(lea, "North")).toContainText(/Lea.*you/);

  await link(ben, en["result.toRematch"]).click();
  await ann.open(codeOf(lea));
  await button(seat(ben, "East"), "Take this bot’s seat").click();
  await expect(ben.getByText("You have asked the host for a seat.")).toBeVisible();
  await ann.until((view) => view.latecomers[0]?.name === "Ben" && view.seats.E?.bot);
});

test("while the server is down the page tries HTTP, and opens no socket until that answers", async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await startBotMatch(page, {}, "Ann", server);
  await due(page);
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await server.kill();
  for (let failures = 0; failures < 3; failures++) {
    await page.waitForEvent("requestfailed", (request) => request.url().endsWith("/healthz"));
  }
  expect(sockets).toBe(0);
  await server.start();
  await playTurn(page);
  expect(await due(page)).toBe("card");
  expect(sockets).toBe(1);
});
