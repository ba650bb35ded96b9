import { expect, test } from "vitest";
import { initialOf } from "./initial";

const scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

test.each(["🇬🇧", scotland, "👍🏽", "👩\u200d🚀", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "कि", "ß", "安"])(
  "%s stays whole",
  (first) => {
    expect(initialOf(`${first}🇫🇷 Tom`)).toBe(first);
  },
);

test("a letter becomes a capital, and no name has no initial", () => {
  expect(["аня", "q\u0301", ""].map(initialOf)).toEqual(["А", "Q\u0301", ""]);
});
