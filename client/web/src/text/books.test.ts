import { afterEach, expect, test } from "vitest";
import { askingForBooks, lookUp, t } from ".";
import { en } from "./en";

afterEach(() => {
  askingForBooks.value = 0;
});

test("where books are asked for, no English text says trick", () => {
  const sayingTrick = () => Object.keys(en).filter((key) => /(?<!\{)\btrick/i.test(lookUp(key, { count: 2 }) ?? ""));
  expect(sayingTrick()).toContain("play.lastTrick");
  askingForBooks.value = 1;
  expect(sayingTrick()).toEqual([]);
});

test("books leave a player's name and a text's numbers alone", () => {
  askingForBooks.value = 1;
  expect(t("say.trick", { name: "Trick" })).toBe("Trick takes the book.");
  expect(t("replay.trick", { trick: 4 })).toBe("Book 4 of 13");
});
