import { batch, signal } from "@preact/signals";
import type { TableLink } from "../connection";
import type { Card, Command, Hint, View } from "../protocol";
import { isRefusal } from "../refusal";
import { loadRefusalText, t } from "../text";
import { callToTurn } from "./attention";
import { eventsBetween, type TableEvent } from "./events";
import { FinishedTrick, holdMs } from "./finishedTrick";
import { highlightOf } from "./highlight";
import { depart } from "./motion";
import { sound } from "./sounds";
import { ledSuitName, readouts, sentence, turnText } from "./speech";
import { bidsAsTeams } from "./standing";
import { loadTeamWords } from "./teamWords";
import { takeTip } from "./tips";

const mostSpoken = 60;
const remarkMs = 4_000;
/** How much longer the last trick of a deal lies there when the deal has a highlight. */
const lingerMs = 1_200;

function lastHoldMs(view: View): number {
  const { pace } = view.settings;
  const lingers = pace !== "instant" && view.sheet.length === view.deal && highlightOf(view);
  return holdMs[pace] + (lingers ? lingerMs : 0);
}

/** What this page adds to the view: the choice in the making, the move on its way, and what is being said. */
export class PlayState {
  readonly finishedTrick = new FinishedTrick();
  /** The move that is sent and not yet answered. Its card is shown as played. */
  readonly sent = signal<Omit<Command, "id"> | null>(null);
  /** The cards that are raised: one to confirm, or those to pass. */
  readonly chosen = signal<Card[]>([]);
  /** A bid, or the sure tricks of what is to be said. */
  readonly chosenBid = signal<number | null>(null);
  readonly chosenPossible = signal(0);
  /** The coach's advice, with its text in the reader's language. */
  readonly hint = signal<(Hint & { heading: string }) | "asked" | null>(null);
  readonly tip = signal<string | null>(null);
  /** A passing line under the felt, such as why a card cannot be played. */
  readonly remark = signal<string | null>(null);
  /** The number of the deal whose score has not been dismissed. */
  readonly unread = signal<number | null>(null);
  readonly spoken = signal<{ id: number; text: string }[]>([]);

  private last: View | null = null;
  /** The turn that the last undo opened. */
  private undoneTurn: number | undefined;
  private remarkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly link: TableLink) {}

  /** The play screen exists only once there is a view. */
  get view(): View {
    return this.link.view.value as View;
  }

  /** What you may do now: nothing while a move is on its way or play stands still. */
  get legal() {
    return this.sent.value || this.view.paused === "host" ? null : this.view.legal;
  }

  get mayUndo(): boolean {
    return this.view.mayUndo && !this.sent.value;
  }

  /** With one card left, playing it is just as quick. */
  get mayClaim(): boolean {
    return !!this.legal && this.view.mayClaim && this.view.hand.length > 1;
  }

  /** A card that played itself would repeat the one just taken back, or refuse a proposal unread. */
  get mayPlayUnasked(): boolean {
    return !this.view.proposal && this.view.turn?.id !== this.undoneTurn;
  }

  /** Follows every view, until the returned function is called. */
  follow(): () => void {
    const start = () => this.link.view.subscribe((view) => view && batch(() => this.take(view)));
    // Team bidding waits for its words, so that the log misses none.
    const stopping = bidsAsTeams(this.view) ? loadTeamWords().then(start, start) : Promise.resolve(start());
    return () => {
      stopping.then((stop) => stop());
      this.finishedTrick.clear();
      clearTimeout(this.remarkTimer);
    };
  }

  say(text: string): void {
    const lines = this.spoken.peek();
    if (text) this.spoken.value = [...lines.slice(1 - mostSpoken), { id: (lines.at(-1)?.id ?? 0) + 1, text }];
  }

  /** Sends a command, and says why if it is refused. */
  readonly ask = (command: Omit<Command, "id">) => this.link.send(command).catch((error) => this.explain(error));

  move(command: Omit<Command, "id" | "turn">): void {
    if (!this.legal) return;
    const move = { ...command, turn: this.view.turn?.id };
    if (move.card) depart(move.card);
    batch(() => {
      this.finishedTrick.sweep();
      this.sent.value = move;
      this.unread.value = this.remark.value = null;
    });
    this.link
      .send(move)
      .catch((error) => {
        if (move.card && this.sent.peek() === move) depart(move.card);
        this.explain(error);
      })
      .finally(() => {
        if (this.sent.peek() === move) this.sent.value = null;
      });
  }

  undo(): void {
    const { turn, paused, proposal } = this.view;
    if (this.mayUndo) this.ask({ type: "undo", turn: turn?.id });
    else if (!proposal && !this.sent.peek()) this.tell(t(paused === "host" ? "say.paused" : "undo.nothing"));
  }

  /** Puts a deal's score away, and asks for the next deal if that has yet to come. */
  readonly dismissScore = () => {
    const { you, deal, sheet } = this.view;
    this.unread.value = null;
    if (you && deal === sheet.length) this.ask({ type: "ready" });
  };

  /** Tells whether a card may be played, and if not, says why. */
  allows(card: Card): boolean {
    const { view, legal } = this;
    if (legal?.cards?.includes(card)) return true;
    if (view.paused === "host") this.tell(t("say.paused"));
    else if (!legal?.cards) this.tell(view.legal ? turnText(view) : t("play.notYourTurn"));
    else if (view.blocked === "spades_not_broken") this.tell(t("play.notBroken"));
    else this.tell(t("play.mustFollow", { suit: ledSuitName(view) }));
    return false;
  }

  async askHint(): Promise<void> {
    const turn = this.view.turn?.id;
    const { mayLook } = this.view;
    if (!this.legal) return this.tell(t("play.notYourTurn"));
    if (this.hint.peek()) return;
    this.hint.value = "asked";
    const [answer, reasons] = await Promise.all([
      this.ask({ type: "hint", turn }),
      import("./reasons").catch(() => null),
    ]);
    const given = answer?.hint;
    const heading = given && reasons ? t("play.hintIs", { move: reasons.choiceName(given) }) : "";
    const hint = given ? { ...given, heading, text: reasons?.hintText(given) ?? given.text } : null;
    if (turn !== this.view.turn?.id || mayLook !== this.view.mayLook) return;
    batch(() => {
      this.hint.value = hint;
      if (!hint) return;
      this.unread.value = this.remark.value = null;
      this.chosen.value = hint.pass ?? (hint.card ? [hint.card] : []);
      this.chosenBid.value = hint.bid ?? hint.say?.sure ?? null;
      this.chosenPossible.value = hint.say?.possible ?? 0;
      this.say(`${hint.heading} ${reasons?.hintSpeech(hint) ?? hint.text}`);
    });
  }

  private tell(text: string) {
    this.say(text);
    this.show(text);
  }

  private show(text: string) {
    this.remark.value = text;
    clearTimeout(this.remarkTimer);
    this.remarkTimer = setTimeout(() => (this.remark.value = null), remarkMs);
  }

  private explain(error: unknown): undefined {
    if (!isRefusal(error, "stale_turn")) loadRefusalText(error).then((text) => this.tell(text));
  }

  private take(view: View) {
    const before = this.last;
    this.last = view;
    if (!before && view.phase === "playing" && view.sheet.length === view.deal) this.unread.value = view.deal;
    if (before && (view.deal !== before.deal || view.turn?.id !== before.turn?.id || view.mayLook !== before.mayLook)) {
      this.sent.value = this.hint.value = this.tip.value = this.chosenBid.value = null;
      this.chosen.value = [];
      this.chosenPossible.value = 0;
      if (view.legal || before.legal) this.remark.value = null;
    }
    for (const event of eventsBetween(before, view)) {
      this.say(sentence(event, view));
      if (before && !(view.you && view.seats[view.you]?.away)) sound(event, view);
      this.react(event, view, before);
    }
  }

  private takeBack(view: View, before: View | null) {
    this.undoneTurn = view.turn?.id;
    for (const card of view.hand) if (!before?.hand.includes(card)) depart(card);
    this.finishedTrick.clear();
    if (view.trick.length > 0) this.say(readouts.trick(view));
  }

  private react(event: TableEvent, view: View, before: View | null) {
    if (event.kind === "undone") this.takeBack(view, before);
    if (event.kind === "undone" || event.kind === "undoLapsed" || event.kind === "blindDropped") {
      this.show(sentence(event, view));
    }
    if (event.kind === "played") {
      // Your own card, when a bot or another tab plays it, leaves from the hand too.
      if (event.seat === view.you && document.querySelector(`.hand [data-card="${event.card}"]`)) depart(event.card);
      if (view.deal > view.sheet.length && !view.legal) this.unread.value = null;
    } else if (event.kind === "trick" && !document.hidden) this.finishedTrick.hold(event.trick, lastHoldMs(view));
    else if (event.kind === "claimed" && !document.hidden) {
      this.finishedTrick.clear();
      this.finishedTrick.playOut(event.claim.tricks, lastHoldMs(view));
    } else if (event.kind === "scored") this.unread.value = view.sheet.length;
    else if (event.kind === "hinted" && event.seat !== view.you) this.show(sentence(event, view));
    else if (event.kind === "turn" && view.legal && view.you && !view.seats[view.you]?.away) this.beginTurn(view);
  }

  protected beginTurn(view: View): void {
    callToTurn(view.code, turnText(view));
    this.tip.value = takeTip(view);
    this.say(this.tip.value ?? "");
    if (this.mayClaim) this.say(t("say.mayClaim"));
  }
}
