import { en } from "../src/text/en";
import { expect, hostTable, signUp, test } from "./harness";
import { answer, button, dealtHand, dialog, seat, seatGuest, swift } from "./harness/steps";

test.use({ viewport: { width: 360, height: 640 } });

test("Start stays in sight, and begins the match only on the rules that the host's controls show", async ({
  page,
  guest,
}) => {
  await signUp(page, "Ann");
  const ben = await seatGuest(await guest("Ben"), await hostTable(page, swift), "N");
  const start = button(page, "Start the match");
  await expect(start).toBeInViewport({ ratio: 1 });

  const target = page.getByLabel(en["rule.target"], { exact: true });
  // By key: each click is scrolled to the middle of the screen, where the next would count as a second tap.
  await page.getByText(en["setup.houseRules"], { exact: true }).press("Enter");
  await target.fill("50");
  await start.click();
  await expect(target).toBeFocused();
  await expect(target).toHaveValue("50");
  await expect(target).toBeInViewport();

  await target.fill("250");
  // As on an iPhone, this tap leaves the focus in the field.
  await start.dispatchEvent("click");
  await dealtHand(page);
  await ben.until((view) => view.deal === 1);
  expect(ben.view.rules.target).toBe(250);
});

test("before the deal everyone is heard and named, and those seated learn that the rules changed", async ({
  page,
  guest,
}) => {
  const ann = await guest("Ann");
  const code = await ann.host(swift);
  await ann.send({ type: "stand" });
  await signUp(page, "Ben");
  await page.goto(`t/${code}`);
  await expect(page.getByText("Here, but not seated:")).toContainText(/(?=.*Ann \(host\))(?=.*Ben \(you\))/);
  await expect(page.getByText(en["chat.watchersOnly"])).toBeHidden();

  await button(page.locator(".room-rules"), "How to play").click();
  await expect(dialog(page).locator(".how-to-play")).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();

  const cleo = await seatGuest(await guest("Cleo"), code, "E");
  await answer(page, "Message", "where do I sit?");
  await cleo.until(() => cleo.heard.includes("where do I sit?"));
  await button(seat(page, "North"), "Sit here").click();
  await expect(seat(page, "North")).toContainText("Ben");
  await ann.send({ type: "chat", text: "there is fine" });
  await expect(page.getByRole("log")).toContainText("Ann there is fine");

  await ann.send({ type: "configure", settings: { rules: { preset: "mirror", target: 300 } } });
  await ann.send({ type: "start" });
  await dealtHand(page);
  await expect(page.getByText(/The host changed the rules: Mirror.*, to 300 points\./)).toBeVisible();
  await button(page, "See the rules").click();
  await expect(dialog(page)).toContainText("300");
  await expect(page.getByText("The host changed the rules")).toBeHidden();
});
