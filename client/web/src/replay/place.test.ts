import { expect, test } from "vitest";
import { type Place, pathTo, readPlace, viewOf } from "./place";

test.each<[Place, string]>([
  [{}, "table"],
  [{ deal: 2, step: 17 }, "table"],
  [{ deal: 2, step: 0, review: "N" }, "table"],
  [{ review: "S" }, "summary"],
  [{ deal: 3, review: "S" }, "summary"],
  [{ deal: 3, review: "W", move: 4 }, "exercise"],
])("%j is found again from its link, as the %s", (place, view) => {
  const found = readPlace(new URL(pathTo("CODE", place), "http://host/").search, 3, null);
  expect(found).toEqual(place);
  expect(viewOf(found)).toBe(view);
});

test("a mangled link opens a place that exists", () => {
  expect(readPlace("?deal=9&step=-4&review=Q&move=2", 3, "N")).toEqual({ deal: 3, step: 0 });
  expect(readPlace("?review=you&move=x", 3, "N")).toEqual({ review: "N", move: 1 });
});
