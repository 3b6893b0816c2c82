// The shape of formulas.js, which build/rules.py generates.

/** A name or a number, or an operator with what it works on. */
export type Tree = string | [string, ...Tree[]];
export type Formula = {
  quantity: string;
  tree: Tree;
  why_undefined: string;
  unit: "share" | "percent" | "number";
  rounds_steps: boolean;
};
export const formulas: Record<string, Formula>;
export const LABELS: Record<string, string>, SPLIT_NOTES: Record<"rounded" | "neverEmpty", string>;
export const CELLS: string[], METRICS: string[], COLUMNS: string[], LAYOUTS: Record<string, string[][]>;
export const F1_STOPS: string, PLACES: number, MOST_TRIES: number;
export const COUNTS: Record<string, number[]>, RATIOS: Record<string, number[][]>;
export const STEPS: Formula[], WAYS: Record<string, Formula[]>, WORDS: Record<string, string>;
export const SYNONYMS: string[][];
