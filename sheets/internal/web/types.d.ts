/** What is in some boxes, by their names. */
type Values = Record<string, string>;

/** What web.Writer.Page gives the script. */
declare const made: { Title: string; Parts: Part[]; Values: Values; Words: Values };

/** A web.part, and one of its boxes. */
type Part = { Key: string; Title: string; Boxes: PartBox[] } & Partial<Record<"Thing" | "List" | "Fixed" | "Ordered", boolean>>;
type PartBox = { Name: string; Label: string; Kind: number; Empty?: string; Catalog?: string; Figure?: number } & Partial<
  Record<"Remembers" | "Weight" | "Rolls" | "Follows", boolean>
>;

/** A boxes.Record. A game adds its catalogs, which are lists of Listing. */
type SheetRecord = {
  System?: string;
  ID?: string;
  File?: string;
  DecimalMark?: string;
  Kilograms?: boolean;
  Unmatched?: { Key: string; Value: string }[];
  Made: Values;
  Digest: string;
  Imports?: number;
  Taken?: Record<string, number | undefined>;
  [catalog: string]: unknown;
};
type Listing = { Key: string; ID: string };

/** A character, a list or a thing, as values. */
interface Tree extends Map<string, string | Tree> {}
type Keyed = { key: string; thing: Tree };

/** One thing that the player changed. It follows the key before it: "" for none, or null to go last. */
type Change = { path: string[]; theirs?: string | Tree; order?: string[]; follows: string | null; conflict: boolean };

/** Each side is a character who has nothing but the part, or the thing in it, that both changed. */
type Conflict = { key: string; gm: Values; mine: Values; chosen?: "gm" | "mine" };

/** What the browser keeps of one character. */
type Kept = {
  /** The browser's name for itself, which is also the id of a character who was made on a blank sheet. */
  line: string;
  title: string;
  folder: string;
  fields: Values;
  /** The files that the GM is not known to have imported. */
  sent: { number: number; boxes: Values }[];
  conflicts: Conflict[];
  /** The sheets that the player has moved on from. */
  past: string[];
  /** An entry that this one replaces. */
  oldKey?: string;
};
