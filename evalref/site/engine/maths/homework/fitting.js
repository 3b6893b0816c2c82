// Which matrices fit some facts. A test holds it to evalref/metrics/facts/fitting.py, which gives the method.
import { abs, gcd, ratio } from "../exact.js";
import { COUNTS, RATIOS } from "../formulas.js";

/** @import {Values} from "../expression.js" */
/** @typedef {{quantity: string, value: import("../exact.js").Fraction, ofTotal?: boolean, places?: number}} Fact */
/** @typedef {bigint[]} Vector */

const ONE = [0n, 0n, 0n, 0n, 1n];
const PLACES = [0, 1, 2, 3, 4];

/** @param {Vector} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0n);
/** @type {(a: Vector, b: Vector) => bigint} */
export const dot = (a, b) => sum(a.map((x, i) => x * b[i]));
/** @param {Vector} row */
const lowest = (row) => row.map((x) => x / (row.map(abs).reduce(gcd) || 1n));
/** @type {(row: Vector, pivot: Vector, column: number) => Vector} */
const cleared = (row, pivot, column) => row.map((x, i) => x * pivot[column] - pivot[i] * row[column]);

/** @type {<T>(items: T[], size: number) => T[][]} */
export const combinations = (items, size) =>
  size ? items.flatMap((item, i) => combinations(items.slice(i + 1), size - 1).map((rest) => [item, ...rest])) : [[]];

/** @type {(quantity: string, ofTotal?: boolean) => Vector[]} */
export function sides(quantity, ofTotal) {
  const [top, bottom] = (RATIOS[quantity] ?? [COUNTS[quantity], COUNTS.total]).map((row) => [...row, 0].map(BigInt));
  return [top, ofTotal || quantity in RATIOS ? bottom : ONE];
}

/** @param {Fact} fact */
export function equation({ quantity, value, ofTotal }) {
  const [top, bottom] = sides(quantity, ofTotal);
  return lowest(top.map((x, i) => value.d * x - value.n * bottom[i]));
}

/** @type {(rows: Vector[], size: number) => Vector | null} */
export function onlySolution(rows, size) {
  /** @type {Map<number, Vector>} */
  const pivots = new Map();
  for (let row of rows) {
    for (const [column, pivot] of pivots) row = cleared(row, pivot, column);
    const column = row.findIndex(Boolean);
    if (column < 0) continue;
    for (const [other, pivot] of pivots) pivots.set(other, cleared(pivot, row, column));
    pivots.set(column, row);
  }
  if (pivots.size !== size - 1) return null;
  const columns = Array.from({ length: size }, (_, column) => pivots.get(column));
  const free = columns.indexOf(undefined);
  const scale = abs([...pivots].reduce((product, [column, pivot]) => product * pivot[column], 1n));
  return lowest(columns.map((pivot, column) => (pivot ? (-pivot[free] * scale) / pivot[column] : scale)));
}

/** @type {(facts: Fact[], ...more: Vector[]) => Vector[]} */
export function corners(facts, ...more) {
  const rows = [...facts.map(equation), ...more];
  const found = PLACES.flatMap((i) => combinations(PLACES, i + 1)).flatMap((used) => {
    const narrow = rows.map((row) => used.map((i) => row[i]));
    const solution = onlySolution(narrow, used.length);
    return solution?.every((x) => x > 0n) ? [PLACES.map((i) => solution[used.indexOf(i)] ?? 0n)] : [];
  });
  const bottoms = [ONE, ...facts.map(({ quantity, ofTotal }) => sides(quantity, ofTotal)[1])];
  return bottoms.every((bottom) => found.some((corner) => dot(bottom, corner))) ? found : [];
}

/** @param {Fact[]} facts */
export function fixedBy(facts) {
  const points = corners(facts);
  /** @type {Values} */
  const values = {};
  for (const quantity of points.length ? Object.keys({ ...COUNTS, ...RATIOS }) : []) {
    const [top, bottom] = sides(quantity);
    const [n, d] = [top, bottom].map((side) => sum(points.map((point) => dot(side, point))));
    const agree = points.every((point) => dot(top, point) * d === dot(bottom, point) * n);
    if (!d) values[quantity] = null;
    else if (agree && (quantity in COUNTS || !corners(facts, bottom).length)) values[quantity] = ratio(n, d);
  }
  return values;
}
