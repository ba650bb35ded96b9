import type { Rules } from "../protocol";

/** What a link carries. It is a stranger's word until the server has checked it. */
export interface Linked {
  name: string;
  rules: Partial<Rules>;
}

/** Returns a link's fragment, which has only what differs from the preset. One that is cut short cannot be read. */
export function writeLink(name: string, rules: Rules, preset: Rules): string {
  const changed = Object.entries(rules).filter(
    ([key, value]) => key === "preset" || value !== preset[key as keyof Rules],
  );
  const bytes = new TextEncoder().encode(JSON.stringify({ name, rules: Object.fromEntries(changed) }));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Reads a fragment, without the punctuation that a message may have left on its end. */
export function readLink(fragment: string): Linked | null {
  const [digits = ""] = /[\w-]+/.exec(fragment) ?? [];
  try {
    const bytes = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const { name = "", rules } = JSON.parse(new TextDecoder().decode(bytes));
    return typeof name === "string" && rules && typeof rules === "object" ? { name, rules } : null;
  } catch {
    return null;
  }
}
