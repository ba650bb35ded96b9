import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import type { Identity, Setup, TableCode } from "../../src/protocol";
import { Guest } from "./guest";
import { trackLoading } from "./loading";
import { paceNavigation } from "./navigation";
import { type ServerOptions, type Service, startRedis, startServer } from "./servers";

export { expectAccessible, expectNoOverflow, screenSizes } from "./checks";
export { expectSound } from "./sound";
export type { Guest, Service };
export { expect };

interface Fixtures {
  /** Opens a page in a browser of its own: another person. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** Makes a scripted player, on the shared server unless another is named. Given an identity, it plays as them. */
  guest(who: string | Identity, on?: Service): Promise<Guest>;
  /** Starts a server for this test alone, which it may kill. */
  ownServer(options?: ServerOptions): Promise<Service>;
  redis: Service;
}

/** Collects uncaught errors and breaches of the content security policy: any of them fails the test. */
function watch(context: BrowserContext, faults: string[]) {
  context.on("page", paceNavigation);
  context.on("page", trackLoading);
  context.on("weberror", (event) => faults.push(String(event.error().stack ?? event.error())));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
}

/** Tests get the real binary. One server is shared by a worker's tests, and page.goto("./") reaches it. */
export const test = base.extend<Fixtures, { server: Service }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults: string[] = [];
    watch(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },
  visitor: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  guest: async ({ server }, use) => {
    const guests: Guest[] = [];
    await use(async (who, on = server) => {
      const guest = typeof who === "string" ? await Guest.named(on, who) : new Guest(on, who);
      guests.push(guest);
      return guest;
    });
    for (const guest of guests) guest.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  ownServer: async ({}, use) => {
    const servers: Service[] = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.kill()));
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  redis: async ({}, use) => {
    const redis = await startRedis();
    await use(redis);
    await redis.kill();
  },
});

/** Makes the page's browser a player of that name, without the name prompt. */
export async function signUp(page: Page, name: string, on?: Service): Promise<Identity> {
  const response = await page.request.post(`${on?.url ?? ""}api/v1/players`, { data: { name } });
  await expect(response).toBeOK();
  return response.json();
}

/** Makes a table hosted by the page's player, opens its waiting room, and returns its code. */
export async function hostTable(page: Page, setup: Setup = {}, on?: Service): Promise<string> {
  const response = await page.request.post(`${on?.url ?? ""}api/v1/tables`, { data: setup });
  await expect(response).toBeOK();
  const { code }: TableCode = await response.json();
  await page.goto(`${on?.url ?? ""}t/${code}`);
  return code;
}

/** Signs up, and starts a match against three easy bots with no pauses. The page sits South. */
export async function startBotMatch(page: Page, setup: Setup = {}, name = "Ann", on?: Service): Promise<string> {
  await signUp(page, name, on);
  const code = await hostTable(page, { pace: "instant", botLevel: "easy", ...setup }, on);
  await page.locator("button.start").click();
  await page.locator(".waiting-room").waitFor({ state: "detached" });
  return code;
}
