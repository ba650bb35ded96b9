import type { Translation } from "../catalogue";
import type { practice as english } from "../en/practice";

export const practice: Translation<typeof english> = {
  "practice.playOn": "Доиграть отсюда",
  "practice.about":
    "Выберите место, за остальных сыграют боты. Можно брать подсказки и перехаживать; результат нигде не учитывается.",
  "practice.seat": "Чьими картами играть",
  "practice.from": "Откуда",
  "practice.at.start": "До заявок",
  "practice.at.bid": "Заявляет {name}",
  "practice.at.pass": "Передаёт {name}",
  "practice.at.card": "Взятка {trick}: ходит {name}",
  "practice.at.end": "Со следующей сдачи",
  "practice.start": "Доиграть",
  "practice.replaces": "Тренировка может быть только одна: неоконченная будет закрыта.",
  "practice.title": "Тренировка",
  "practice.line": "Это тренировка.",
  "practice.toSource": "Посмотреть исходную партию",
  "practice.toReplay": "К просмотру",
  "practice.again": "Попробовать снова",
};
