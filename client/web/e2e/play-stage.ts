import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import type { ChatLine, Code, Command, Hint, Message, View } from "../src/protocol";
import { wholeScreen } from "./harness/loading";

/** Stands in for a table's socket. Its open loads the page afresh with a view, and its next goes on to another. */
export async function stage(page: Page) {
  let view: View | undefined;
  const moves: Command[] = [];
  let answered = 0;
  let socket: WebSocketRoute | undefined;
  // The scenes have a long clock, at which the page would offer notices.
  await page.addInitScript(`localStorage.setItem("spades.callsDeclined", "true")`);
  await page.route("**/tables/SCENE/record", (route) => route.fulfill({ json: { deals: [] } }));
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened;
    opened.onMessage((frame) => {
      const command: Command = JSON.parse(String(frame));
      const { type, id } = command;
      if (command.turn !== undefined || type === "ready") moves.push(command);
      if (type === "hello") opened.send(JSON.stringify({ type: "state", view }));
      if (type === "ping") opened.send(JSON.stringify({ type: "pong", re: id }));
    });
  });
  async function reply(message: Omit<Message, "re">) {
    await expect.poll(() => moves.length).toBeGreaterThan(answered);
    socket?.send(JSON.stringify({ ...message, re: moves[answered++]?.id }));
  }
  async function arrival(scene: View) {
    await page.locator(scene.phase === "finished" ? ".result" : ".play").waitFor();
    await wholeScreen(page);
  }
  async function open(scene: View) {
    view = scene;
    await page.goto("t/SCENE");
    await arrival(scene);
  }
  return {
    open,
    /** Goes to a new table as Forward would, which spares loading the page and axe again. */
    async next(scene: View) {
      if (!view) return open(scene);
      view = scene;
      const before = await page.locator(".play").elementHandle();
      await page.evaluate(() => {
        history.pushState(null, "", `t/SCENE${Date.now()}`);
        dispatchEvent(new PopStateEvent("popstate"));
      });
      await before?.waitForElementState("hidden");
      await arrival(scene);
    },
    /** The bids, passes and cards that the page has sent, and its wishes for the next deal. */
    moves,
    patch: (change: Partial<View>) => socket?.send(JSON.stringify({ type: "patch", view: change })),
    say: (line: ChatLine) => socket?.send(JSON.stringify({ type: "chat", lines: [line] })),
    /** Answers the page's next move with a change, or with a refusal. */
    answer: (change: Partial<View>, code?: Code) => reply({ type: code ? "error" : "patch", view: change, code }),
    /** Answers the page's wish for a hint. */
    advise: (hint: Hint) => reply({ type: "patch", view: {}, hint }),
  };
}
