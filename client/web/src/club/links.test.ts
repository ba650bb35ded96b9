import { expect, test } from "vitest";
import { piecesOf } from "./links";

test("an address is a link, without the punctuation around it", () => {
  expect(piecesOf("Sundays at six (https://call.example/room?id=1).")).toEqual([
    { text: "Sundays at six (" },
    { text: "call.example/room?id=1", href: "https://call.example/room?id=1" },
    { text: ")." },
  ]);
});

test.each([
  "javascript:alert(1)",
  "data:text/html,<b>",
  "https://bank.example@other.example/",
  "https://[",
  "//a.example",
])("%s stays text", (line) => {
  const pieces = piecesOf(line);
  expect(pieces.filter((piece) => piece.href)).toEqual([]);
  expect(pieces.map((piece) => piece.text).join("")).toBe(line);
});

test("a host in another alphabet is shown as it is looked up", () => {
  expect(piecesOf("https://сall.example")[1]?.text).toMatch(/^xn--/);
});
