import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isRefusal } from "../refusal";
import { load, save } from "../storage";
import { fill, type Params, type ParamsOf, type Translation } from "./catalogue";
import type { en } from "./en";

export type TextKey = keyof typeof en;

/** Each language under its own name. A reader loads only theirs. */
export const languages = {
  en: { name: "English", load: async () => (await import("./en")).en },
  ru: { name: "Русский", load: async () => (await import("./ru")).ru },
} satisfies Record<string, { name: string; load: () => Promise<Translation<typeof en>> }>;

export type Language = keyof typeof languages;

type Texts = Partial<Translation<typeof en>>;

/** A bundle has the texts that some later code needs, as a file for each language. These have been asked for. */
const bundles = new Set<string>();
const loaded: { [Code in Language]?: Texts } = {};

const shown = signal<Language | null>(null);

/** The language that was asked for last. It is shown once its texts have come. */
let wanted: Language | null = null;

export const language: ReadonlySignal<Language> = computed(() => shown.value ?? "en");

/** How many parts of the page want a trick called a book: see rules/books.ts. */
export const askingForBooks = signal(0);

export const saysBooks = computed(() => askingForBooks.value > 0);

// Made on first use: it is slow, and the home page has no plural to paint.
const plurals = computed(() => new Intl.PluralRules(language.value));

/** Returns a text in the reader's language. A component that calls it follows a change of language. */
export function t<K extends TextKey>(key: K, ...[params]: ParamsOf<(typeof en)[K]>): string {
  const text = lookUp(key, params);
  if (text === undefined) reportError(new Error(`the text ${key} is not loaded: write its key out where it is used`));
  return text ?? key;
}

/** Returns the text for a key that the server names, or undefined if this page is too old to know it. */
export function lookUp(key: string, params: Params = {}): string | undefined {
  const entry = loaded[language.value]?.[key as TextKey];
  return entry === undefined ? undefined : fill(entry, params, (count) => plurals.value.select(count), saysBooks.value);
}

const refusalWords = signal<typeof import("./refusals") | "failed" | null>(null);

/** Most visits are never refused anything, so the words for it come on first need. */
function loadRefusalWords(): Promise<unknown> {
  return import("./refusals").then(
    (words) => (refusalWords.value = words),
    () => (refusalWords.value = "failed"),
  );
}

/** Says why something was refused, as exactly as the catalogue can. It is "" until the words have come. */
export function refusalText(error: unknown): string {
  if (!isRefusal(error)) return t("refusal.unknown");
  // These two are said when nothing can be fetched.
  if (error.reason === "device_failed") return t("refusal.device_failed");
  if (error.code === "unavailable" && !error.reason) return t("refusal.unavailable");
  const words = refusalWords.value;
  if (words === "failed") return t("refusal.unknown");
  if (!words) loadRefusalWords();
  return words?.wordsFor(error, lookUp) ?? "";
}

/** Waits for refusalText, for a caller that is not a component and so cannot follow it. */
export async function loadRefusalText(error: unknown): Promise<string> {
  if (!refusalText(error)) await loadRefusalWords();
  return refusalText(error);
}

/** The page's language as the browser's region writes it: 25 Dec in London, and Dec 25 in Boston. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value;

/** Joins names as the language does: "Ann, Ben and Ivy". */
export const listOf = (items: string[]) => new Intl.ListFormat(language.value).format(items);

function addTexts(code: Language, texts: Texts) {
  loaded[code] = { ...loaded[code], ...texts };
}

async function addBundle(code: Language, bundle: string) {
  const file = `./${bundle}.${code}.js`;
  const texts: { default: Texts } = await import(/* @vite-ignore */ file);
  addTexts(code, texts.default);
}

/** Waits for a module and for its texts. The build wraps each import() in it: see build/splitTexts.ts. */
export async function withTexts<Module>(module: Promise<Module>, bundle: string): Promise<Module> {
  bundles.add(bundle);
  const codes = [shown.peek(), wanted].filter((code) => code !== null);
  await Promise.all([module, ...codes.map((code) => addBundle(code, bundle))]);
  return module;
}

/** Shows the page in a language, without remembering it. */
export async function showLanguage(code: Language): Promise<void> {
  wanted = code;
  try {
    const [first] = await Promise.all([languages[code].load(), ...[...bundles].map((one) => addBundle(code, one))]);
    addTexts(code, first);
    if (wanted === code) shown.value = code;
  } catch (error) {
    if (wanted === code) wanted = shown.peek();
    throw error;
  }
}

export async function chooseLanguage(code: Language): Promise<void> {
  await showLanguage(code);
  save("language", language.peek());
}

/** Returns the reader's choice, or else the first of the browser's languages that we have. */
export function preferredLanguage(): Language {
  const asked = [load("language", ""), ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
  return asked.find((code): code is Language => Object.hasOwn(languages, code)) ?? "en";
}

/** Shows the language that is chosen in another tab. A tournament's big screen has no other way to choose one. */
export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(".language")) showLanguage(preferredLanguage()).catch(() => {});
  });
}
