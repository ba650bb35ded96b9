import { afterEach, expect, test } from "vitest";
import { showLanguage } from "../text";
import { type Named, nameAmong, nameAt, nameAtTable } from "./names";

const person = (name: string, player: string): Named => ({ name, player });
const bot = (name: string): Named => ({ name, player: null });
const [ann, sam, otherSam] = [person("Ann", "a1"), person("Sam", "s1"), person("Sam", "s2")];
const table = { seats: { N: sam, E: otherSam, S: ann, W: bot("Maple") } };

afterEach(() => showLanguage("en"));

test("a bot is named in the reader's language", async () => {
  expect(nameAt(table, "W")).toBe("Maple");
  await showLanguage("ru");
  expect(nameAt(table, "W")).toBe("Клён");
  expect(nameAmong(bot("Willow"), [])).toBe("Willow");
});

test("a person who took a bot's name before it was reserved is told apart from the bot", async () => {
  await showLanguage("ru");
  expect(nameAmong(person("клен", "k1"), [])).toMatch(/^клен\s№\d\d$/);
});

test("namesakes get numbers, and nobody else does", () => {
  expect(nameAt(table, "S")).toBe("Ann");
  expect(nameAt(table, "N")).toMatch(/^Sam\s#\d\d$/);
  expect(nameAt(table, "E")).toMatch(/^Sam\s#\d\d$/);
  expect(nameAt(table, "E")).not.toBe(nameAt(table, "N"));
});

test("a number follows its player to another seat, into the chat and onto a list", () => {
  const name = nameAt(table, "N");
  expect(nameAt({ seats: { N: otherSam, E: null, S: person("Sam", "s3"), W: sam } }, "W")).toBe(name);
  expect(nameAtTable(table, { id: "line 1", player: "s1", name: "Sam" })).toBe(name);
  expect(nameAmong({ id: "s1", name: "Sam" }, [{ id: "s2", name: "Sam" }])).toBe(name);
});

test("a watcher with a player's name gets the number, and the player keeps the name", () => {
  const watcher = person("Ann", "a2");
  expect(nameAtTable(table, watcher, [watcher, ann])).toMatch(/^Ann\s#\d\d$/);
  expect(nameAtTable(table, ann, [watcher, ann])).toBe("Ann");
});

test.each(["sam", "Sám", "S\u0430m", "Sam #47"])("%s is a namesake of Sam", (name) => {
  expect(nameAmong(sam, [person(name, "s2")])).toMatch(/^Sam\s#\d+$/);
});

test("three hundred namesakes all differ", () => {
  const crowd = Array.from({ length: 300 }, (_, i) => person("Sam", `id${i}`));
  expect(new Set(crowd.map((who) => nameAmong(who, crowd))).size).toBe(300);
});

test("someone who deleted their profile is a former player", () => {
  expect(nameAmong(person("", "gone"), [ann])).toBe("Former player");
});
