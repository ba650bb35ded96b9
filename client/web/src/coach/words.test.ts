import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import type { Hint, Puzzles, WhyKind } from "../protocol";
import { showLanguage } from "../text";
import { coach } from "../text/en/coach";
import { hintSpeech, hintText } from "./words";

const source = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const plain = (hint: Hint) => hintText(hint).replaceAll("\uFE0E", "");
const { puzzles } = JSON.parse(source("../puzzles/puzzles.json")) as Puzzles;

const queen: Hint = {
  card: "QS",
  reason: "playHigh",
  text: "The server's own words.",
  reasons: {
    against: { card: "AS" },
    why: [
      { kind: "enough", card: "7S" },
      { kind: "set", with: 1, without: 4, outOf: 10 },
    ],
  },
};

afterEach(() => showLanguage("en"));

test("the page has the server's own sentence for every kind of reason", () => {
  const lines = source("../../../../server/internal/coach/english.go").matchAll(
    /protocol\.Why(\w)(\w+)(?: \+ "(\.\w+)")?: +"(.+)",/g,
  );
  const served = [...lines].map(([, first = "", rest, who = "", text]) => [
    `why.${first.toLowerCase()}${rest}${who}`,
    text,
  ]);
  expect(Object.entries(coach).filter(([key]) => key.startsWith("why."))).toEqual(served);
  const kinds = source("../protocol.ts")
    .match(/export type WhyKind =[^;]+/)?.[0]
    .match(/(?<=")\w+(?=")/g);
  expect(kinds?.filter((kind) => !(`why.${kind}` in coach))).toEqual([]);
});

test("it words every puzzle as the server does", () => {
  expect(puzzles.map(({ best }) => plain(best))).toEqual(puzzles.map(({ best }) => best.text));
});

test("in Russian no puzzle has a gap or an English word", async () => {
  await showLanguage("ru");
  expect(puzzles.map(({ best }) => plain(best)).filter((text) => /[a-z{}]| {2}/.test(text))).toEqual([]);
  expect(plain(queen)).toBe(
    "Чтобы побить 7♠, хватит Q♠, а A♠ останется на потом. A♠ — и у вас недобор 4 раза из 10; Q♠ — 1 раз из 10.",
  );
});

test("a screen reader hears the cards in words", () => {
  expect(hintSpeech(queen)).toMatch(/^Queen of spades is enough to beat (7|seven) of spades/);
});

test("an older server's hint gets its general sentence, and a newer server's reason its own words", () => {
  expect(plain({ ...queen, reasons: undefined })).toMatch(/^Play high/);
  expect(plain({ ...queen, reasons: { why: [{ kind: "brandNew" as WhyKind }] } })).toBe(queen.text);
});
