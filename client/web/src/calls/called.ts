import { stored } from "../storage";

/** The id of the player whose notices this browser has asked for, or "". */
export const calledAs = stored("calledAs", "");
