// Searches for whole counts that fit. A test holds it to evalref/metrics/facts/whole.py, which gives the method.
import { abs, gcd, ratio } from "../exact.js";
import { CELLS, COUNTS, MOST_TRIES, RATIOS } from "../formulas.js";
import { dot, equation, fixedBy, sides } from "./fitting.js";

/** @import {Fact, Vector} from "./fitting.js" */

export class TooMany extends Error {}

/** BigInt's own division rounds towards 0. @type {(a: bigint, b: bigint) => bigint} */
const floor = (a, b) => (a - (((a % b) + b) % b)) / b;
/** @param {Vector} numbers */
const highest = (numbers) => numbers.reduce((a, b) => (a > b ? a : b));
/** @param {Vector} row */
const constant = (row) => row[row.length - 1];
/** @param {Vector[]} rows */
const unknowns = (rows) => [...rows[0].keys()].slice(0, -1);
/** @type {(rows: Vector[], unknown: number, n: bigint) => Vector[]} */
const put = (rows, unknown, n) =>
  rows.map((row) => [...row.slice(0, unknown), ...row.slice(unknown + 1, -1), constant(row) + n * row[unknown]]);

/** @type {(rows: Vector[], unknown: number) => {size: bigint, low: bigint, unknown: number}} */
function span(rows, unknown) {
  let made = new Map(rows.map((row, i) => [1 << i, row]));
  const others = unknowns(rows).filter((i) => i !== unknown);
  for (const [done, i] of others.entries()) {
    const [ups, downs] = [1n, -1n].map((sign) => [...made].filter(([, row]) => sign * row[i] > 0n));
    made = new Map([...made].filter(([, row]) => !row[i]));
    for (const [one, up] of ups)
      for (const [other, down] of downs) {
        let bits = one | other;
        for (let most = done + 2; most--;) bits &= bits - 1;
        if (bits) continue;
        const row = up.map((x, j) => up[i] * down[j] - down[i] * x);
        const common = row.slice(0, -1).map(abs).reduce(gcd) || 1n;
        const tight = row.map((x) => floor(x, common));
        made.set(one | other, tight);
      }
  }
  const ends = [...made.values()].map((row) => [row[unknown], constant(row)]);
  if (ends.some(([times, rest]) => !times && rest < 0n)) return { size: 0n, low: 0n, unknown };
  const [low, minusHigh] = [1n, -1n].map((sign) =>
    highest(ends.flatMap(([times, rest]) => (sign * times > 0n ? -floor(rest, sign * times) : []))),
  );
  return { size: -minusHigh - low + 1n, low, unknown };
}

/** @type {(rows: Vector[], tries: {left: number}) => Vector | null} */
function search(rows, tries) {
  if (rows[0].length === 1) return rows.every(([x]) => x >= 0n) ? [...rows.slice(0, 4).flat(), 1n] : null;
  const { size, low, unknown } = unknowns(rows)
    .map((i) => span(rows, i))
    .reduce((a, b) => (b.size < a.size ? b : a));
  for (let step = 0n; step < size; step++) {
    if (!tries.left--) throw new TooMany();
    const cells = search(put(rows, unknown, low + size / 2n + (step % 2n ? -step - 1n : step) / 2n), tries);
    if (cells) return cells;
  }
  return null;
}

/** @type {(rows: Vector[]) => Vector[]} */
function solveFirst(rows) {
  for (const i of unknowns(rows).slice(1))
    while (rows[0][i]) {
      const times = floor(rows[0][0], rows[0][i]);
      rows = rows.map((row) => [row[i], ...row.slice(1, i), row[0] - times * row[i], ...row.slice(i + 1)]);
    }
  const [first, ...rest] = rows;
  if (!first.slice(0, -1).some(Boolean)) return constant(first) ? [] : rest;
  return constant(first) % first[0] ? [] : put(rest, 0, -constant(first) / first[0]);
}

/** @type {(fact: Fact) => Vector[]} */
function limits({ quantity, value, ofTotal, places }) {
  const [top, bottom] = sides(quantity, ofTotal);
  const defined = [...bottom.slice(0, 4), bottom[4] - 1n];
  if (!places) return [defined];
  const scale = 2n * 10n ** BigInt(places);
  const middle = (value.n * scale) / value.d;
  const from = [...CELLS.map((_, i) => scale * top[i] - (middle - 1n) * bottom[i]), 0n];
  return [defined, from, [...CELLS.map((_, i) => (middle + 1n) * bottom[i] - scale * top[i]), -1n]];
}

/** @type {(facts: Fact[], ...more: Vector[]) => Vector | null} */
export function fit(facts, ...more) {
  const equations = facts.filter(({ places }) => !places).map(equation);
  let rows = [...equations, ...CELLS.map((cell) => sides(cell)[0]), ...facts.flatMap(limits), ...more];
  rows.push([-1n, -1n, -1n, -1n, (5n * highest(rows.flat().map(abs))) ** 5n]);
  for (let i = equations.length; i-- && rows.length;) rows = solveFirst(rows);
  return rows.length ? search(rows, { left: MOST_TRIES }) : null;
}

/** @type {(facts: Fact[]) => Fact[] | null} */
export function settled(facts) {
  const cells = fit(facts);
  if (!cells) return null;
  const exact = facts.filter(({ places }) => !places);
  /** @type {[Fact[], Vector[]]} */
  const [found, others] = [[], []];
  let known = fixedBy(exact);
  const scores = facts.map(({ quantity }) => quantity).filter((quantity) => quantity in RATIOS);
  for (const quantity of [...Object.keys(COUNTS), ...scores]) {
    const [top, bottom] = sides(quantity).map((side) => dot(side, cells));
    const fact = { quantity, value: ratio(top, bottom) };
    const [row, all] = [equation(fact), [...facts, ...found]];
    if (quantity in known || others.some((other) => dot(row, other))) continue;
    const [more, fewer] = [1n, -1n].map((sign) => row.map((x, i) => sign * x - BigInt(i === 4)));
    const other = fit(all, more) ?? fit(all, fewer);
    if (other) others.push(other);
    else {
      found.push(fact);
      known = fixedBy([...exact, ...found]);
    }
  }
  return found;
}
