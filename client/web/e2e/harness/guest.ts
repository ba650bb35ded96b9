import { once } from "node:events";
import { expect } from "@playwright/test";
import WebSocket from "ws";
import type { Command, Identity, Message, Setup, TableCode, View } from "../../src/protocol";
import type { Service } from "./servers";

/** A scripted player with a socket but no browser: the cheap way to fill a table around the page under test. */
export class Guest {
  view = {} as View;
  /** The free text that the table's chat has brought. */
  readonly heard: string[] = [];
  private socket: WebSocket | undefined;
  private readonly answers = new Map<string, (answer: Message) => void>();
  private playing: "all" | "cards" | null = null;
  private lastTurn = -1;

  constructor(
    private readonly server: Service,
    readonly identity: Identity,
  ) {}

  static async named(server: Service, name: string): Promise<Guest> {
    return new Guest(server, await post<Identity>(server, "players", { name }));
  }

  post<T>(path: string, body: unknown = {}): Promise<T> {
    return post<T>(this.server, path, body, this.identity.token);
  }

  /** Makes a table, opens it, and returns its code. */
  async host(setup: Setup = {}): Promise<string> {
    const { code } = await this.post<TableCode>("tables", setup);
    await this.open(code);
    return code;
  }

  /** Joins a quick match, and opens its table. */
  async queue(preset = "classic"): Promise<void> {
    await this.open((await this.post<TableCode>("quick-match", { preset })).code);
  }

  async open(code: string): Promise<void> {
    this.close();
    this.view = {} as View;
    this.socket = new WebSocket(`${this.server.url.replace("http", "ws")}api/v1/tables/${code}/ws`);
    this.socket.on("message", (frame) => this.receive(JSON.parse(String(frame))));
    await once(this.socket, "open");
    this.socket.send(JSON.stringify({ type: "hello", token: this.identity.token }));
    await this.until((view) => view.code !== undefined);
  }

  /** Sends a command, and fails the test if it is refused. */
  async send(command: Omit<Command, "id">): Promise<void> {
    const id = crypto.randomUUID();
    const answer = new Promise<Message>((resolve) => this.answers.set(id, resolve));
    this.socket?.send(JSON.stringify({ ...command, id }));
    const { type, message } = await answer;
    if (type === "error") throw new Error(`${command.type} was refused: ${message}`);
  }

  async until(holds: (view: View) => unknown): Promise<void> {
    await expect.poll(() => Boolean(holds(this.view)), { message: String(holds), intervals: [20] }).toBe(true);
  }

  /** Like until, but it looks at each message as it comes, for a test that waits hundreds of times. */
  async next(holds: (view: View) => unknown): Promise<void> {
    while (this.socket && !holds(this.view)) await once(this.socket, "message");
  }

  /** From now on makes some legal move whenever it is on turn, or only if that move is a card. */
  playOn(moves: "all" | "cards" = "all"): void {
    this.playing = moves;
    this.move();
  }

  stopPlaying(): void {
    this.playing = null;
  }

  close(): void {
    this.socket?.removeAllListeners("message").terminate();
  }

  private receive(message: Message) {
    Object.assign(this.view, message.view);
    this.heard.push(...(message.lines ?? []).flatMap(({ text }) => text ?? []));
    this.answers.get(message.re ?? "")?.(message);
    if (message.code === "unavailable") {
      this.lastTurn = -1;
      setTimeout(() => this.move(), 300);
    } else this.move();
  }

  private move() {
    const { legal, turn, hand } = this.view;
    if (!this.playing || !legal || !turn || turn.id === this.lastTurn) return;
    if (this.playing === "cards" && !legal.cards) return;
    let move: Omit<Command, "id"> = { type: "look" };
    if (legal.bids) move = { type: "bid", tricks: legal.bids.find((bid) => bid >= 2) ?? legal.bids[0] };
    if (legal.say) move = { type: "say", sure: 3, possible: 1 };
    if (legal.pass) move = { type: "pass", cards: hand.slice(0, legal.pass) };
    if (legal.cards) move = { type: "play", card: legal.cards[0] };
    if (move.type !== "look") this.lastTurn = turn.id;
    this.socket?.send(JSON.stringify({ ...move, turn: turn.id, id: crypto.randomUUID() }));
  }
}

async function post<T>(server: Service, path: string, body: unknown, token?: string): Promise<T> {
  const response = await fetch(`${server.url}api/v1/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
  return (await response.json()) as T;
}
