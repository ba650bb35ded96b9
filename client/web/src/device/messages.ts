// Between the page and its program. server/internal/offline/device.go says what each means.
import type { Command, Refusal } from "../protocol";

export type Input =
  | { kind: "send"; id: number; code: string; body: Command }
  | { kind: "close"; id: number }
  | { kind: "request"; id: number; route: string; body?: unknown }
  | { kind: "rename"; name: string }
  | { kind: "changed" | "tick" };

export interface Output {
  id: number;
  body?: unknown;
  refusal?: Refusal;
  unsaved?: boolean;
}

/** What the worker posts, in place of an output, when its program has stopped or never began. */
export const stopped = "stopped";
