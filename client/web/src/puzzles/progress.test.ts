import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inOrder } from "../play/speech";
import type { Puzzles } from "../protocol";
import { decode, encode } from "./format";
import { inPlainOrder, isSame } from "./options";
import { changeRecord, eraseRecord, keptByLaterRelease, readRecord } from "./progress";
import { blankRecord, bounds } from "./record";
import { standingIn, voidsOf } from "./seen";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const format1 = read("testdata/format1.json");

let stored: string | null;
let full: boolean;
beforeEach(() => {
  full = false;
  const setItem = (_: string, text: string) => {
    if (full) throw new Error("quota");
    stored = text;
  };
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem });
  eraseRecord();
});
afterEach(() => void vi.unstubAllGlobals());

const rise = () => changeRecord((record) => ({ ...record, level: record.level + 1 }));

test("the first format opens whole, and is written back as it was", () => {
  stored = format1;
  expect(readRecord()).toMatchObject({ level: 846, answered: 5, solved: 3, retired: ["K7QM2XRD9F-1S1"] });
  expect(readRecord().own).toHaveLength(2);
  expect(encode(readRecord())).toEqual(JSON.parse(format1));
});

test("a change keeps what another tab has stored meanwhile", () => {
  rise();
  stored = format1;
  rise();
  expect(JSON.parse(stored)).toEqual({ ...JSON.parse(format1), level: 847 });
});

test("with storage full, progress lasts while the page does, and is stored once there is room", () => {
  full = true;
  rise();
  expect([rise().level, stored]).toEqual([802, "null"]);
  full = false;
  rise();
  expect(JSON.parse(stored ?? "").level).toBe(803);
});

test("a later release's record is not written over", () => {
  stored = '{"version":2,"rating":1500}';
  rise();
  expect([keptByLaterRelease(), rise().level, stored]).toEqual([true, 802, '{"version":2,"rating":1500}']);
});

test.each(["{broken", "[]", '"word"', '{"version":1,"level":"high","seen":7,"own":[null,{}]}'])(
  "%s starts afresh",
  (text) => {
    stored = text;
    expect(readRecord()).toEqual(blankRecord);
  },
);

test("whichever one value is damaged, what is read can be set as a puzzle", () => {
  const whole = JSON.parse(format1);
  function damage(node: Record<string, unknown>) {
    for (const [name, value] of Object.entries(node)) {
      for (const junk of [null, undefined, -1e300, "ZZ", [[]], {}]) {
        node[name] = junk;
        const record = decode(whole);
        expect(record.level >= bounds.lowestLevel && record.solved <= record.answered).toBe(true);
        for (const { seen, options } of record.own.map(({ decision }) => decision)) {
          const drawn = [
            inOrder(seen.hand, seen.trumps),
            inPlainOrder(options),
            voidsOf(seen, "N"),
            standingIn(seen, "N"),
          ];
          expect(drawn).not.toContain(undefined);
        }
      }
      node[name] = value;
      if (typeof value === "object" && value) damage(value as Record<string, unknown>);
    }
  }
  damage(whole);
});

test("each puzzle of the file has its best move among its options, and would be kept as an own one", () => {
  const { puzzles }: Puzzles = JSON.parse(read("puzzles.json"));
  expect(puzzles.length).toBeLessThanOrEqual(bounds.seen);
  for (const { id, ...decision } of puzzles) {
    expect(decision.options.find((option) => isSame(option, decision.best))?.good, id).toBe(true);
    expect(decode(encode({ ...blankRecord, own: [{ id, decision, due: 0 }] })).own, id).toHaveLength(1);
  }
});
