import { join } from "node:path";
import { expect, test } from "vitest";
import { codeLoadedWith, keysIn } from "./mentions";

const keys = ["pace.calm", "room.start", "room.discard.text", "say.bid", "say.bid.you"];
const template = (text: string) => `t(\`${text.replaceAll("{", "${")}\`)`;

test.each([
  ['t("say.bid")', ["say.bid"]],
  [template("pace.{pace}"), ["pace.calm"]],
  [template("room.{asking}.text"), ["room.discard.text"]],
  [template("{key}.you"), ["say.bid.you"]],
  [template("{file}.{ending}"), []],
])("%s mentions %j", (code, mentioned) => {
  expect(keysIn(code, keys)).toEqual(mentioned);
});

test("the first load holds what it imports, and not what it imports later", () => {
  const code = codeLoadedWith(join(import.meta.dirname, "../src/main.tsx"));
  expect(keysIn(code, ["app.name", "ui.close", "keep.title"])).toEqual(["app.name", "ui.close"]);
});
