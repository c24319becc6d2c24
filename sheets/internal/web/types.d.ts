type Values = Record<string, string>;

/** What web.Writer.Page gives the script. */
declare const made: { Key: string[]; Blank: boolean; Values: Values; Words: Values };

/** A boxes.Record. */
type SheetRecord = { System?: string; File?: string; Kilograms?: boolean; Made: Values };

/** What the browser keeps of one character. */
type Kept = { fields: Values; sent?: Values; disputed?: string[] };
