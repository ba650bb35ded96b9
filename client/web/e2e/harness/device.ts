import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { builtPage, scratchFolder } from "./servers";

const root = join(import.meta.dirname, "../..");

/** Builds the page again, with a program that is built from source and not the committed one. It returns the folder. */
export function buildPageWithProgram(): string {
  const program = scratchFolder();
  const page = `${builtPage()}-with-program-${process.pid}`;
  execFileSync(join(root, "../../.ci/wasm"), [program], { stdio: "inherit" });
  execFileSync("npx", ["vite", "build", "--logLevel", "error", "--outDir", page, "--emptyOutDir"], {
    cwd: root,
    env: { ...process.env, SPADES_PROGRAM: program },
    stdio: "inherit",
  });
  return page;
}
