import type { Page } from "@playwright/test";
import { en } from "../src/text/en";
import { expect, expectSound, hostTable, screenSizes, signUp, test } from "./harness";
import { button, dealtHand, dialog, finishRatedMatch, link, seatGuest, swift } from "./harness/steps";

// The widest names that fit in 24 characters.
const names = ["W".repeat(24), "Щ".repeat(24), "Maximiliana Wolfeschlege", "龘".repeat(24)] as const;

/** Goes to a path as Forward would, which spares loading the page and axe again. */
function follow(page: Page, path: string) {
  return page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
}

const text = (key: keyof typeof en) => String(en[key]);
const look = (page: Page, name: string) => expectSound(page, name, { sizes: screenSizes });

async function lookAtDialog(page: Page, name: string) {
  await expect(dialog(page)).toBeVisible();
  await look(page, `dialog-${name}`);
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
}

test.describe("every screen is accessible and fits", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("before there is a player", async ({ page, guest, ownServer }) => {
    const code = await (await guest(names[0])).host();
    await page.goto((await ownServer({ flags: ["--password", "sesame"] })).url);
    await page.getByLabel(text("locked.password")).waitFor();
    await look(page, "locked");

    await page.goto("./");
    for (const [name, path, title] of [
      ["gone", "t/K7QM2XRD9F", "door.goneTitle"],
      ["carry", "carry#key=k", "carry.arriveTitle"],
      ["nobody", "me", "profile.nobodyTitle"],
      ["lost", "no/such/page", "lost.title"],
    ] as const) {
      await follow(page, path);
      await expect(page.getByRole("heading", { name: text(title) })).toBeVisible();
      await look(page, name);
    }
    await follow(page, `t/${code}`);
    await expect(page.getByRole("heading", { name: names[0] })).toBeVisible();
    await look(page, "invited");
    await button(page, text("door.restore")).click();
    await lookAtDialog(page, "restore");
    await button(page, text("door.watch")).click();
    await page.locator(".waiting-room").waitFor();
    await look(page, "room-guest");
  });

  test("home, quick match and the profile", async ({ page, guest, ownServer }) => {
    const server = await ownServer({ flags: ["--fill-after", "10m"] });
    await page.goto(server.url);
    await expect(page.getByText(text("list.empty"))).toBeVisible();
    await look(page, "home-new");
    await page.locator(".home-options").click();
    await lookAtDialog(page, "bots");

    const self = await guest(await signUp(page, names[0], server), server);
    await page.reload();
    const stranger = await guest(names[1], server);
    await stranger.queue();
    await button(page, text("home.find")).click();
    await page.getByRole("timer").waitFor();
    await stranger.send({ type: "start" });
    await page.getByRole("img", { name: text("quick.ready") }).waitFor();
    await look(page, "quick");
    const others = [await guest(names[2], server), await guest(names[3], server)];
    for (const other of others) await other.queue();
    await dealtHand(page);
    await (await guest(names[2], server)).host({ public: true, rules: { preset: "jokers", target: 300 } });
    await follow(page, "./");
    await expect(page.getByRole("listitem")).toHaveCount(3);
    await look(page, "home");

    await self.open(stranger.view.code);
    await finishRatedMatch([self, stranger, ...others]);
    await follow(page, "leaders");
    await page.getByRole("table").waitFor();
    await look(page, "leaders");
    await link(page, names[0]).click();
    await link(page, text("past.replay")).waitFor();
    await look(page, "profile");
    await page.getByText(text("carry.title")).click();
    await page.locator(".qr-code").waitFor();
    await lookAtDialog(page, "carry");
    await page.getByText(text("keep.key")).click();
    await page.locator(".profile-key").waitFor();
    await look(page, "dialog-key");
    await button(page, text("keep.written")).click();
    await page.getByText(text("keep.erase")).click();
    await lookAtDialog(page, "erase");
  });

  test("the waiting room and the table's menus", async ({ page, guest }) => {
    await signUp(page, names[0]);
    const code = await hostTable(page, { ...swift, rules: { preset: "jokers" } });
    const partner = await seatGuest(await guest(names[1]), code, "N");
    await seatGuest(await guest(names[2]), code, "E");
    await partner.send({ type: "chat", text: "W".repeat(200) });
    await page.locator(".chat-line").waitFor();
    await look(page, "room");
    await page.getByText(text("setup.houseRules"), { exact: true }).click();
    await page.getByLabel(text("rule.bidding"), { exact: true }).selectOption("suicide");
    await page.getByText(text("setup.moreRules")).click();
    await page.locator(".house-rules .rule-note").waitFor();
    await page.getByText(text("setup.table")).click();
    await look(page, "room-unfolded");
    await page.getByLabel(text("rule.bidding"), { exact: true }).selectOption("free");
    await page.locator(".at-N .room-corner").click();
    await lookAtDialog(page, "seat");

    await page.locator(".start").click();
    await dealtHand(page);
    await seatGuest(await guest(names[3]), code, "W");
    await partner.send({ type: "concede" });
    await expect(page.locator(".table-notice")).toHaveCount(2);
    await look(page, "play-notices");
    await button(page, text("notice.decline")).click();
    await button(page, text("notice.playOn")).click();
    await button(page, text("chat.title")).click();
    await page.locator(".chat-drawer").waitFor();
    await look(page, "play-chat");
    await page.keyboard.press("Escape");

    await button(page, text("menu.title")).click();
    await lookAtDialog(page, "menu");
    for (const item of ["invite.title", "players.title", "menu.rules", "nav.settings", "menu.stand"] as const) {
      await button(page, text("menu.title")).click();
      await button(dialog(page), text(item)).click();
      await expect(page.locator(".table-menu")).toBeHidden();
      await lookAtDialog(page, item);
    }
  });
});
