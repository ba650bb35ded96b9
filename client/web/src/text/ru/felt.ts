import type { Translation } from "../catalogue";
import type { felt as english } from "../en/felt";

export const felt: Translation<typeof english> = {
  "undo.setting": "Можно перехаживать",
  "undo.settingHint": "Игрок может вернуть свою последнюю карту, если остальные согласны.",
  "prefs.playLast": "Класть последнюю карту за меня",
  "prefs.playLast.hint": "Когда на руках осталась одна",
};
