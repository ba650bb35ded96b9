/** A text that depends on the parameter "count", with the forms that Intl.PluralRules names. */
export type Plural = { readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string };

/** Another language's version of a catalogue: the same keys, each a plain text or a plural. */
export type Translation<Catalogue> = { readonly [K in keyof Catalogue]: string | Plural };

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;

/** The parameters that an entry asks for, as the rest of t's arguments. */
export type ParamsOf<Entry> = [Entry] extends [string]
  ? [Names<Entry>] extends [never]
    ? [params?: Params]
    : [params: Record<Names<Entry>, string | number> & Params]
  : [Entry] extends [Plural]
    ? [params: Record<Names<Entry["other"]>, string | number> & { count: number } & Params]
    : [params?: Params];

export type Params = Record<string, string | number>;

/** Calls each trick of an English text a book, and leaves its {names} as they are. */
const withBooks = (pattern: string) =>
  pattern.replace(/\b([Tt])rick(?=s?\b(?!\}))/g, (_, first) => (first === "T" ? "Book" : "book"));

/** Fills an entry's {names}. Values go in once, so a player's name is never read as a pattern. */
export function fill(
  entry: string | Plural,
  params: Params,
  formOf: (count: number) => Intl.LDMLPluralRule,
  books: boolean,
): string {
  const pattern = typeof entry === "string" ? entry : (entry[formOf(Number(params.count))] ?? entry.other);
  return (books ? withBooks(pattern) : pattern).replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = params[name] ?? whole;
    return typeof value === "number" ? String(value).replace("-", "−") : value;
  });
}
