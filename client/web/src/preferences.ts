import { stored } from "./storage";

/** How this browser's reader likes the table. Each is saved as it changes. */
export const preferences = {
  fourColours: stored("fourColours", false),
  confirmCard: stored("confirmCard", false),
  playForced: stored("playForced", false),
  playLast: stored("playLast", false),
  spadesLeft: stored("spadesLeft", true),
  highLeft: stored("highLeft", true),
  sounds: stored("sounds", true),
  notify: stored("notify", false),
  tips: stored("tips", true),
  letterKeys: stored("letterKeys", true),
};
