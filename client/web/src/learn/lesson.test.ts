import { expect, test } from "vitest";
import type { View } from "../protocol";
import { answerToCard, checked, choicesAfter, type Moment, momentsAfter } from "./lesson";
import { beginning } from "./progress";

/** Every way through the deal, as its moments. */
function ways(moves: string[] = []): Moment[][] {
  const onward = choicesAfter(moves).flatMap((move) => ways([...moves, move]));
  return (onward.length > 0 ? onward : [[]]).map((rest) => [...momentsAfter(moves), ...rest]);
}

const lessonOf = ({ note, task }: Moment) => note ?? task;
const momentOf = (way: Moment[], lesson: string) => way.find((moment) => lessonOf(moment) === lesson) as Moment;
const cardsOf = ({ trick }: View) => trick.map(({ seat, card }) => `${seat}:${card}`).join(" ");

test("every way through the deal teaches the same things, and waits at each of the learner's turns", () => {
  expect(ways()).toHaveLength(6);
  for (const way of ways()) {
    expect(way.flatMap((moment) => lessonOf(moment) ?? []).join(" ")).toBe(
      "partners trick bid team follow lead lost lose cut club partner count choose queen claim score bags nil",
    );
    for (const { view, task } of way) expect(task !== undefined).toBe(view.legal !== null);
  }
});

test("what the guide says is true of the table", () => {
  for (const way of ways()) {
    const at = (lesson: string) => momentOf(way, lesson).view;
    const ours = (lesson: string) => at(lesson).progress.find(({ side }) => side === "NS");
    expect(at("bid").hand.slice(0, 7)).toEqual(["AS", "KS", "QS", "JS", "TS", "3S", "AH"]);
    expect(at("team").bids).toMatchObject({ S: 6, N: 2 });
    expect(cardsOf(at("follow"))).toBe("W:KH N:3H E:7H");
    expect(at("lead").hand.filter((card) => card.endsWith("D"))).toEqual(["6D"]);
    expect(at("lost").lastTrick).toMatchObject({ winner: "W", cards: [{}, { seat: "W", card: "AD" }, {}, {}] });
    expect(at("lose").legal?.cards).toEqual(["4H"]);
    expect(cardsOf(at("cut"))).toBe("W:KD N:5D E:8D");
    expect(cardsOf(at("partner"))).toBe("W:3D N:QD E:9D");
    expect(ours("count")).toMatchObject({ tricks: 3, contract: 8 });
    expect(cardsOf(at("choose"))).toBe("N:KC E:TC");
    expect(at("claim").lastTrick?.winner).toBe("S");
    expect(at("claim")).toMatchObject({ mayClaim: true, hand: ["AS", "KS", "QS", "JS", "TS"] });
    expect(ours("claim")?.tricks).toBe(5);
    expect(at("score")).toMatchObject({ score: { NS: 82, EW: -50 }, bags: { NS: 2 } });
    expect(at("nil").rules).toMatchObject({ target: 500, nilValue: 100, bagLimit: 10, bagPenalty: 100 });
  }
});

test.each([
  ["follow", "AS", "suit"],
  ["follow", "4H", "follow"],
  ["lead", "AS", "spadeLead"],
  ["lead", "QC", "allowed"],
  ["cut", "AS", "highSpade"],
  ["cut", "2C", "noCut"],
  ["club", "AS", "allowed"],
  ["partner", "TS", "overPartner"],
  ["choose", "QC", "choose"],
  ["claim", "AS", "claim"],
] as const)("at %s, %s is answered with %s", (task, card, answer) => {
  expect(answerToCard(momentOf(ways()[0] as Moment[], task), card)).toBe(answer);
});

test("a place that a browser has stored opens, and anything else begins again", () => {
  const kept = checked(JSON.parse('{"moves":["6","AH","6D","4H"],"moment":3}'));
  expect(momentsAfter(kept.moves)[kept.moment]?.task).toBe("cut");
  for (const text of [
    "{}",
    '{"moves":"6","moment":0}',
    '{"moves":["7"],"moment":0}',
    '{"moves":["6 AH"],"moment":0}',
    '{"moves":[""],"moment":0}',
    '{"moves":["constructor"],"moment":0}',
    '{"moves":["6"],"moment":99}',
    '{"moves":["6"],"moment":"0"}',
  ]) {
    expect(checked(JSON.parse(text)), text).toBe(beginning);
  }
});
