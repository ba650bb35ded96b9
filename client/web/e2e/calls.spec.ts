import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Page } from "@playwright/test";
import type { Subscriptions } from "../src/protocol";
import { expect, expectNoOverflow, expectSound, hostTable, signUp, startBotMatch, test } from "./harness";
import { button, choose, dealtHand, dialog, link, seatGuest, swift } from "./harness/steps";

test.use({ serviceWorkers: "allow" });

const switchName = /^Notify me on this device/;

/** Stands in for the browser's link to its push service, which a test must not use. The keys are those of RFC 8291. */
const standInForPush = (page: Page, endpoint: string) =>
  page.addInitScript(`
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    const keys = {
      p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
      auth: "BTBZMqHH6r4Tts7J_aSIgg",
    };
    const endpoint = "${endpoint}";
    const current = () => localStorage.siteKey && {
      endpoint,
      options: { applicationServerKey: new Uint8Array(localStorage.siteKey.split(",")).buffer },
      toJSON: () => ({ endpoint, expirationTime: null, keys }),
      unsubscribe: async () => delete localStorage.siteKey,
    };
    PushManager.prototype.getSubscription = async () => current() ?? null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.siteKey = applicationServerKey.join();
      return current();
    };`);

test("a slow match offers notices, which follow the language, and end when turned off or the player changes", async ({
  page,
  ownServer,
}) => {
  const service = createServer((socket) => socket.destroy()).unref();
  await once(service.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(service.address() as AddressInfo).port}`;
  const server = await ownServer({ flags: ["--push-services", host] });
  await standInForPush(page, `https://${host}/device`);
  async function languages() {
    const { devices }: Subscriptions = await (await page.request.get(`${server.url}api/v1/me/push`)).json();
    return devices.map(({ language }) => language);
  }

  await startBotMatch(page, { turnSeconds: 3600 }, "Ann", server);
  await button(page, "Notify me").click();
  await expect(button(page, "Notify me")).toBeHidden();
  expect(await languages()).toEqual(["en"]);

  await choose(page, "Settings");
  await page.getByRole("switch", { name: switchName }).uncheck();
  await expect.poll(languages).toEqual([]);
  await page.getByRole("switch", { name: switchName }).check();
  await expect.poll(languages).toEqual(["en"]);
  await dialog(page).getByText("Русский").click();
  await expect.poll(languages).toEqual(["ru"]);

  await signUp(page, "Ben", server);
  await page.reload();
  await expect.poll(() => page.evaluate("localStorage.siteKey")).toBeUndefined();
  expect(await languages()).toEqual([]);
  service.close();
});

test("plain HTTP and an iPhone's browser are told what notices need", async ({ page, server, visitor }) => {
  await page.goto(server.url.replace("127.0.0.1", "spades.test"));
  await button(page, "Settings").click();
  await expect(dialog(page)).toContainText("Notifications need HTTPS");

  const phone = await visitor({
    userAgent: "Mozilla/5.0 (iPhone) Safari/604.1",
    viewport: { width: 320, height: 640 },
  });
  await phone.addInitScript("delete window.PushManager");
  await phone.goto(server.url);
  await button(phone, "Settings").click();
  await expect(dialog(phone)).toContainText("Add to Home Screen");
  await expectNoOverflow(phone);
});

test("the home page puts first the match where a friend waits for your move", async ({ page, guest }) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  (await seatGuest(await guest("Ben"), code, "N")).playOn();
  await button(page, "Start the match").click();
  await dealtHand(page);
  for (let i = 0; i < 3; i++) await page.request.post("api/v1/tables", { data: {} });
  await page.goto("./");
  const rows = page.getByRole("region", { name: "Your unfinished matches" }).getByRole("listitem");
  await expect(rows.first()).toContainText("Your turn");
  await expect(link(rows.first(), "Return")).toHaveAttribute("href", `t/${code}`);
  await expect(rows.nth(1)).not.toContainText("Your turn");
});

test("a blocked player's chat is hidden on every device, until the block is undone in the profile", async ({
  page,
  guest,
  visitor,
}) => {
  await signUp(page, "Ann");
  const code = await hostTable(page, swift);
  const ben = await seatGuest(await guest("Ben"), code, "N");
  const cy = await seatGuest(await guest("Cy"), code, "E");
  await button(page, "Start the match").click();
  await ben.send({ type: "chat", text: "rude" });
  await cy.send({ type: "chat", text: "kind" });
  await choose(page, "Players and watchers");
  await button(page, "Block Ben").click();
  await button(dialog(page), "Block").click();
  await expect(button(page, "Unblock Ben")).toBeVisible();
  await expectSound(page, "blocked");

  const other = await visitor();
  await other.context().addCookies(await page.context().cookies());
  await other.goto(page.url());
  await button(other, /^Chat/).click();
  const lines = other.locator(".chat-line p");
  await expect(lines).toHaveText(["Cy kind"]);

  await page.goto("me");
  await button(page, "Unblock Ben").click();
  await expect(page.getByRole("region", { name: "Blocked players" })).toBeHidden();
  await other.reload();
  await button(other, /^Chat/).click();
  await expect(lines).toHaveText(["Ben rude", "Cy kind"]);
});
