import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { keysIn } from "../../build/mentions";
import { Refused } from "../refusal";
import { type Language, languages, loadRefusalText, showLanguage, type TextKey, t } from ".";
import type { Plural } from "./catalogue";
import { en } from "./en";

const namesIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
const formsOf = (entry: string | Plural) => (typeof entry === "string" ? [entry] : Object.values(entry));
const source = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

describe.each(Object.keys(languages) as Language[])("the catalogue of %s", async (code) => {
  const entries = Object.entries(await languages[code].load()) as [TextKey, string | Plural][];

  test("has every key of English, and no other", () => {
    expect(entries.map(([key]) => key).sort()).toEqual(Object.keys(en).sort());
  });

  test("fills in just what English does", () => {
    // A form may spell its count out: "a card".
    const besidesCount = (text: string) => namesIn(text).filter((name) => name !== "{count}");
    for (const [key, entry] of entries) {
      const english = formsOf(en[key]).join();
      for (const form of formsOf(entry)) expect(besidesCount(form), key).toEqual(besidesCount(english));
      if (typeof entry !== "string" || entry.includes("{count}")) {
        expect(typeof en[key] !== "string" || english.includes("{count}"), `${key} gets no count`).toBe(true);
      }
    }
  });

  test("has each plural form that whole numbers need", () => {
    const rules = new Intl.PluralRules(code);
    const needed = [...new Set(Array.from({ length: 200 }, (_, n) => rules.select(n)))];
    for (const [key, entry] of entries) {
      if (typeof entry !== "string") expect(Object.keys(entry), key).toEqual(expect.arrayContaining(needed));
    }
  });
});

test("every code and reason of the protocol has its words", () => {
  const unions = source("../protocol.ts").match(/export type (Code|Reason) =[^;]+/g) ?? [];
  const kinds = unions.join().match(/(?<=")\w+(?=")/g) ?? [];
  expect(kinds).toContain("stale_turn");
  expect(kinds.filter((kind) => !(`refusal.${kind}` in en))).toEqual([]);
});

test("every text is mentioned by some code, which is how the build knows when to load it", () => {
  const files = readdirSync(new URL("..", import.meta.url), { recursive: true, encoding: "utf8" });
  const used = files.filter((name) => /\.tsx?$/.test(name) && !/\.test\.|^text\/\w\w\//.test(name));
  const code = used.map((name) => source(`../${name}`)).join();
  const mentioned = keysIn(code, Object.keys(en));
  expect(Object.keys(en).filter((key) => !mentioned.includes(key))).toEqual([]);
});

test("Russian counts in its three forms", async () => {
  await showLanguage("ru");
  expect([1, 3, 11, 21].map((count) => t("stats.deals", { count }))).toEqual([
    "1 сдача",
    "3 сдачи",
    "11 сдач",
    "21 сдача",
  ]);
});

test("a name that looks like a pattern stays a name", () => {
  expect(t("notice.asksFor", { name: "{other} $&", other: "Ivy" })).toBe("{other} $& asks to take over from Ivy.");
});

test("a refusal is told by its reason, else its code, else the server's own words", async () => {
  const told = (refusal: object) => loadRefusalText(new Refused({ message: "from a newer server", ...refusal }));
  expect(await told({ code: "forbidden", reason: "host_only" })).toBe("Only the host can do that.");
  expect(await told({ code: "forbidden", reason: "brand_new" })).toBe("You cannot do that here.");
  expect(await told({ code: "brand_new" })).toBe("from a newer server");
});
