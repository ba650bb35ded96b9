export const felt = {
  "undo.setting": "Allow undo",
  "undo.settingHint": "A player can take their last card back, if the others agree.",
  "prefs.playLast": "Play my last card for me",
  "prefs.playLast.hint": "When it is the only one left",
} as const;
