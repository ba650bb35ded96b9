import type { Command, Message } from "../protocol";
import { Refused } from "../refusal";
import { randomHex } from "./shuffle";

const mostWaiting = 32;
const resendMs = 1_000;
const overdueMs = 2_000;

interface Waiting {
  command: Command;
  resolve(answer: Message): void;
  reject(refusal: Refused): void;
  timer?: ReturnType<typeof setTimeout>;
}

/** Keeps each command until it is answered. A resend has the same id, so the server stores a move once. */
export class Outbox {
  private readonly waiting = new Map<string, Waiting>();
  private readonly answers = new Set<Promise<Message>>();
  private ready = false;

  constructor(
    private readonly transmit: (command: Command) => void,
    private readonly overdue: () => void,
  ) {}

  send(command: Omit<Command, "id">): Promise<Message> {
    if (this.waiting.size >= mostWaiting) return Promise.reject(new Refused({ code: "unavailable" }));
    const answer = new Promise<Message>((resolve, reject) => {
      const id = randomHex(8);
      const entry = { command: { ...command, id }, resolve, reject };
      this.waiting.set(id, entry);
      if (this.ready) this.post(entry);
    });
    const forget = () => this.answers.delete(answer);
    this.answers.add(answer);
    answer.then(forget, forget);
    return answer;
  }

  async allAccepted(): Promise<boolean> {
    const outcomes = await Promise.allSettled(this.answers);
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  answer(message: Message): void {
    const entry = this.waiting.get(message.re ?? "");
    if (!entry) return;
    clearTimeout(entry.timer);
    if (message.code === "unavailable") {
      entry.timer = setTimeout(() => this.post(entry), resendMs);
      return;
    }
    this.waiting.delete(message.re ?? "");
    if (message.type === "error") entry.reject(new Refused(message));
    else entry.resolve(message);
  }

  /** Sends what has waited, in order, once hello is answered. */
  resume(): void {
    if (this.ready) return;
    this.ready = true;
    for (const entry of this.waiting.values()) this.post(entry);
  }

  hold(): void {
    this.ready = false;
    for (const entry of this.waiting.values()) clearTimeout(entry.timer);
  }

  refuseAll(refusal: Refused): void {
    this.hold();
    for (const entry of this.waiting.values()) entry.reject(refusal);
    this.waiting.clear();
  }

  private post(entry: Waiting) {
    entry.timer = setTimeout(this.overdue, overdueMs);
    this.transmit(entry.command);
  }
}
