import { stored } from "../storage";

/** How far this browser has come in the guided first deal. */
export interface Progress {
  /** The learner's moves. */
  moves: string[];
  /** The place among the moments that follow the last of them. */
  moment: number;
}

export const beginning: Progress = { moves: [], moment: 0 };

export const firstDealProgress = stored("firstDeal", beginning);

/** Whether it has ever been played to its end here. */
export const firstDealDone = stored("firstDealDone", false);
