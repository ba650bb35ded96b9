import type { ReadonlySignal } from "@preact/signals";
import type { ChatLine, Command, Message, SeatReaction, View } from "../protocol";
import type { Refused } from "../refusal";

/**
 * "connecting" lasts until the first view. In "reconnecting" and "storeAway" the
 * last view stands, and commands wait. "refused" is final until reopen.
 */
export type LinkStatus = "connecting" | "open" | "reconnecting" | "storeAway" | "refused";

/** A page's connection to one table. */
export interface TableLink {
  readonly code: string;
  /** Each message makes a new object; keys that a patch leaves out keep their identity. */
  readonly view: ReadonlySignal<View | null>;
  readonly status: ReadonlySignal<LinkStatus>;
  /** Why the server last turned the socket away, until a view comes. It is always set if the status is "refused". */
  readonly refusal: ReadonlySignal<Refused | null>;
  readonly chat: ReadonlySignal<ChatLine[]>;
  /** The latest reaction. Each is a new object. */
  readonly reaction: ReadonlySignal<SeatReaction | null>;
  /** The 32 hex digits that this browser sent for the shuffle, if it sent any. They outlast a reload. */
  readonly ownEntropy: ReadonlySignal<string | null>;
  /** The commitment that this browser first saw here, before it sent anything. It outlasts a reload. */
  readonly commitment: ReadonlySignal<string | null>;

  /**
   * Resolves with the answer, once the view shows its effect, or rejects with a Refused.
   * It resends after a reconnect and after "unavailable", for as long as the link lives.
   */
  send(command: Omit<Command, "id">): Promise<Message>;
  /** Waits for the answers to the commands that are on their way, and tells whether none was refused. */
  allAccepted(): Promise<boolean>;
  /** Returns when a key of the view last arrived, by Date.now(). Its countdowns run from then. */
  receivedAt(key: keyof View): number;
  /** Connects afresh, as is needed after becoming another player. */
  reopen(): void;
  close(): void;
}
