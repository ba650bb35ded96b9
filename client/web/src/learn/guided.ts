import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { cardName } from "../cards/names";
import type { TableLink } from "../connection";
import { lastName } from "../device/state";
import { PlayState } from "../play/state";
import { nameAt } from "../players/names";
import type { Card, Command, View } from "../protocol";
import { t } from "../text";
import { answerToBid, answerToCard, checked, choicesAfter, type Moment, momentsAfter } from "./lesson";
import { beginning, firstDealDone, firstDealProgress, type Progress } from "./progress";

const turnMs = 800;
/** A finished trick lies a little longer than at a calm table, and a claim has five of them. */
const trickMs = 1_800;
const claimMs = 4_200;
/** The longest that a timer can wait. */
const untilReadMs = 2 ** 31 - 1;

const nameOf = ({ type, card, tricks }: Omit<Command, "id">) => card ?? String(tricks ?? type);

/** A link to no table: it shows the views that it is given. */
function linkTo(view: TableLink["view"], play: (move: string) => void): TableLink {
  const nothing = signal(null);
  return {
    code: "",
    view,
    status: signal("open"),
    refusal: nothing,
    chat: signal([]),
    reaction: nothing,
    ownEntropy: nothing,
    commitment: nothing,
    async send(command) {
      play(nameOf(command));
      return { type: "patch" };
    },
    allAccepted: async () => true,
    receivedAt: () => Date.now(),
    reopen() {},
    close() {},
  };
}

const momentAt = ({ moves, moment }: Progress) => momentsAfter(moves)[moment] as Moment;

function withOwnName(view: View): View {
  const own = view.seats.S && { ...view.seats.S, name: lastName.value || t("device.guest") };
  return { ...view, seats: { ...view.seats, S: own } };
}

/** The first deal as it stands. Only the moves that the lesson goes on with are made: any other gets an answer. */
export class GuidedDeal extends PlayState {
  /** Gives the guide's answer to the last tap that did nothing, in the reader's language, until the deal goes on. */
  readonly answer = signal<(() => string) | null>(null);
  private readonly progress: Signal<Progress>;

  constructor() {
    const progress = signal(checked(firstDealProgress.peek()));
    const view = computed(() => withOwnName(momentAt(progress.value).view));
    super(linkTo(view, (move) => (progress.value = { moves: [...progress.peek().moves, move], moment: 0 })));
    this.progress = progress;
  }

  get moment(): Moment {
    return momentAt(this.progress.value);
  }

  get over(): boolean {
    return this.moment.note === "nil";
  }

  /** What the guide says now, which is nothing while the others move. */
  get line(): string {
    const { note, task, view } = this.moment;
    const names = { partner: nameAt(view, "N"), left: nameAt(view, "W") };
    if (note) return t(`first.note.${note}`, names);
    return task ? t(`first.task.${task}`, names) : "";
  }

  override get mayPlayUnasked(): boolean {
    return false;
  }

  readonly next = () => {
    const { moves, moment } = this.progress.peek();
    batch(() => {
      this.finishedTrick.sweep();
      this.progress.value = { moves, moment: moment + 1 };
    });
  };

  override follow(): () => void {
    const stopTable = super.follow();
    const stopLesson = effect(() => {
      firstDealProgress.value = this.progress.value;
      return untracked(() => this.enter());
    });
    return () => {
      stopLesson();
      stopTable();
      // Whoever leaves from the end comes back to the beginning.
      if (this.over) firstDealProgress.value = beginning;
    };
  }

  override allows(card: Card): boolean {
    const { moment } = this;
    if (moment.task && this.choices().includes(card)) return true;
    if (moment.task === "bid") this.reply(() => t("first.bidFirst"));
    else if (moment.task) this.answerCard(answerToCard(moment, card));
    else this.reply(() => t(moment.note ? "first.readOn" : "play.notYourTurn"));
    return false;
  }

  override move(command: Omit<Command, "id" | "turn">): void {
    const choices = this.choices();
    const { tricks } = command;
    if (choices.includes(nameOf(command))) super.move(command);
    else if (tricks !== undefined) this.reply(() => t(`first.bid.${answerToBid(tricks, Number(choices[0]))}`));
  }

  /** The guide stands in for the tips, which are kept for a real match. */
  protected override beginTurn(): void {}

  private choices = () => choicesAfter(this.progress.peek().moves);

  /** Raises the card that the guide would play, if it is a card that is due, and returns it. */
  private suggest(): Card | undefined {
    const card = this.view.hand.find((held) => held === this.choices()[0]);
    this.chosen.value = card ? [card] : [];
    return card;
  }

  private answerCard(why: ReturnType<typeof answerToCard>) {
    const better = this.suggest();
    this.reply(() => {
      const reason = t(`first.card.${why}`);
      return better ? `${reason} ${t("first.try", { card: cardName(better) })}` : reason;
    });
  }

  private reply(words: () => string) {
    this.answer.value = words;
    this.say(words());
  }

  /** Begins a moment, and returns what ends it. */
  private enter() {
    const { note, task, view } = this.moment;
    const finished = view.trick.length === 0 ? view.lastTrick : null;
    this.answer.value = null;
    this.say(this.line);
    if (this.over) firstDealDone.value = true;
    if (task && task !== "choose") this.suggest();
    if (note || task) {
      if (finished && !view.claim) this.finishedTrick.hold(finished, untilReadMs);
      return;
    }
    const timer = setTimeout(this.next, view.claim ? claimMs : finished ? trickMs : turnMs);
    return () => clearTimeout(timer);
  }
}
