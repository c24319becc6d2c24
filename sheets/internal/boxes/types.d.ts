// What the sheet's script is given: by boxes.Script, by a system's sums, and by the viewer.

type Places = Record<string, string>;
type Plural = { one?: string; other: string };

declare var data: {
  Mark: string;
  Unit: string;
  Units: string[];
  Fillers: string[];
  Endings: string[][];
  Tokens: string;
  Limits: Record<"HitPoints" | "Level" | "Count" | "Modifier" | "Stance" | "BestAC" | "WorstAC" | "Weight" | "MostTokens" | "ManyPacks", number>;
  Words: Record<string, string | Plural>;
  Rules: unknown;
  Fields?: unknown;
};

/** A system's sums, and what the web sheet's buttons do. An action is given the name of its button. */
interface System {
  sums(sheet: Sheet): void;
  actions: Record<string, (sheet: Sheet, button: string) => void>;
}

type Amount = { Number: number; Unit: string };
type List = { Labels: string[]; IDs: string[]; Keys: Record<string, number>; Amounts: Record<number, Amount | undefined> };
type Seen = { Name: string; Own: boolean; Count: string; Figures: string[]; Filled: boolean[] };
/** What a row holds. Its id is "" unless it is listed. */
type Thing = { name: string; id: string; figures: number[]; count: number };
type Figure = { box: string; weight?: boolean; signed?: boolean; low?: number; high?: number; usual?: number; needed?: boolean };

/** A boxes.ThingRow. */
interface ThingRow {
  name: string;
  count?: string;
  figures: Figure[];
  list: List;
  listed(index: number): number[];
  implied?: string;
  /** Leaves the figures of the implied thing unwritten. */
  quiet?: boolean;
  /** The keys of the words that ask for a thing's figures, alone and with names that may have been meant. */
  ask: string;
  askOr: string;
  /** How many names there is room to suggest. */
  suggestions?: number;
}

interface Field {
  name: string;
  value: string | number;
  valueAsString?: string;
  display?: number;
  readonly?: boolean;
  page?: number;
  rect: number[];
  setFocus(): void;
}

interface Doc {
  getField(name: string): Field | null;
  calculateNow(): void;
  dirty?: boolean;
  pending?: unknown;
}

type FieldEvent = { name: string; target: Field; value: string | number; selStart: number; selEnd: number; willCommit: boolean };

declare var app: { viewerType: string; setTimeOut(script: string, milliseconds: number): unknown };
declare var display: { hidden: number; noPrint: number };
