/** A formula.Value, a formula.Row and a formula.Node. */
type Value = { Kind: number; N: number; D: number; Text?: string; Why?: string; Rows?: Row[] };
type Row = {
  Name: string;
  Keys: string[];
  Low?: number;
  High?: number;
  Ranged?: boolean;
  /** A table's row has Cells, and a list's has Cell. */
  Cells?: Record<string, Value>;
  Cell?(key: string): Value;
};
type FormulaNode = { Op: string; Name?: string; Value?: Value; Args?: FormulaNode[] };

type Env = { leaf(op: string, key: string): Value; bonus(score: number): number };
type Phrase = { text: string; level: number };

/** A field.scriptField. */
type OwnField = Record<"Key" | "Box" | "Name" | "Kind", string> &
  Record<"Low" | "High", number> &
  Partial<Record<"Signed" | "Hidden" | "Filled" | "Fixed" | "Noted", boolean>> &
  Partial<Record<"Formula" | "Min" | "Max" | "Usual" | "Warning", FormulaNode>> &
  Partial<Record<"WarningText" | "From" | "Chosen" | "Heading", string>> & { Squares?: number; Columns?: OwnField[] };

/** fieldform.scriptData. */
type OwnRules = {
  Set: {
    Fields: OwnField[];
    Formulas: Record<string, FormulaNode | undefined>;
    Figures: { ID: string; Weight: boolean; Alone: string[] | null }[];
    Tables: Record<string, Row[]>;
    Unit: { Name: string; Weighs: number };
    MaxSquares: number;
    MostFigure: number;
  };
  Lists: Record<string, List>;
};

/** Where some fields have their boxes: the top of the sheet, or one row of a list. */
type Place = {
  name: string;
  /** What starts the names of its boxes, and the keys of its Lists. */
  prefix: string;
  list: string;
  /** The row under which all its notes go, if they share one. */
  mark: string;
  fields: OwnField[];
  listed: Row | undefined;
  typed: Record<string, Value>;
  rows: Record<string, Place[]>;
};

/** A system's part of the sums. value gives a figure's usual value by its id, and anything else by its key. */
type Builtin = { stated: string[]; bonus(score: number): number; value(sums: Sums, id: string): Value };
