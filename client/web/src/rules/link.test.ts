import { expect, test } from "vitest";
import type { Rules } from "../protocol";
import { readLink, writeLink } from "./link";

const preset = { preset: "family", target: 500, bagValue: 1, losingScore: -200 } as Rules;
const name = "У тёти Мэй ♠️ ???>>>";
const fragment = writeLink(name, { ...preset, target: 350, losingScore: null }, preset);

test("a link carries the name and what differs from the preset, in signs that no messenger breaks", () => {
  expect(fragment).toMatch(/^[\w-]+$/);
  const want = { name, rules: { preset: "family", target: 350, losingScore: null } };
  expect([readLink(`#${fragment}`), readLink(`#${fragment}).`)]).toEqual([want, want]);
});

test("a link that was sent stays readable", () => {
  expect(readLink("#eyJuYW1lIjoiT3VycyIsInJ1bGVzIjp7InByZXNldCI6ImZhbWlseSJ9fQ")).toEqual({
    name: "Ours",
    rules: { preset: "family" },
  });
});

test("a link that is cut short anywhere, or holds something else, is never read as other rules", () => {
  const short = Array.from(fragment, (_, length) => fragment.slice(0, length));
  const others = ["null", "[]", '{"rules":7}', '{"name":7,"rules":{}}'].map((text) => btoa(text));
  expect([...short, ...others].filter((text) => readLink(`#${text}`))).toEqual([]);
});
