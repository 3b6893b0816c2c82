// What some facts settle, leave open or clash over. A test holds it to evalref/metrics/facts/solution.py.
import { decimal, exact, fixed, multiply, ratio } from "../exact.js";
import { CELLS, COUNTS, LABELS, METRICS, RATIOS } from "../formulas.js";
import { sentence } from "../working.js";
import { corners, fixedBy } from "./fitting.js";
import { derive, exactPercent, say, stepsTo, word } from "./steps.js";
import { fit, settled, TooMany } from "./whole.js";

/** @import {Values} from "../expression.js" */
/** @import {Fact} from "./fitting.js" */

/** @param {string[]} words */
const listed = (words) => [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");
/** @type {(facts: Fact[], place: number) => Fact[]} */
const without = (facts, place) => facts.filter((_, i) => i !== place);
/** @type {(facts: Fact[]) => Fact[]} */
const exactly = (facts) => facts.map((fact) => ({ ...fact, places: 0 }));
/** @type {(key: string, facts: Fact[]) => string} */
const sayOf = (key, facts) => (facts.length ? sentence(say(key, listed(facts.map(stated)))) : "");

/** @param {Fact} fact */
function stated({ quantity, value, ofTotal, places = 0 }) {
  if (places > 1) return `${word(quantity)} ≈ ${fixed(multiply(value, ratio(100)), places - 2)}%`;
  if (places) return `${word(quantity)} ≈ ${fixed(value, 1)}`;
  return `${word(quantity)} = ${ofTotal || (quantity in RATIOS && decimal(value)) ? exactPercent(value) : exact(value)}`;
}

/** The search's result, or undefined if it gave up. @type {<T>(search: (facts: Fact[]) => T, facts: Fact[]) => T | undefined} */
function tried(search, facts) {
  try {
    return search(facts);
  } catch (error) {
    if (error instanceof TooMany) return undefined;
    throw error;
  }
}

/** @param {Fact[]} facts */
function why(facts) {
  const [all, rule] = [derive(facts), corners(facts).length ? "fraction" : "negative"];
  for (const { quantity, value } of Object.values(all))
    if (quantity in COUNTS && value && (rule === "negative" ? value.n < 0n : value.d > 1n))
      return stepsTo(all, [quantity]) + sentence(say(rule));
  for (const [i, fact] of [...facts.entries()].reverse()) {
    const shown = !fact.ofTotal && stepsTo(derive(without(facts, i)), [fact.quantity]);
    if (shown) return shown + sentence(say("differs", stated(fact)));
  }
  return sentence(say("no_matrix"));
}

/** @param {Fact[]} facts */
function clash(facts) {
  const contradict = !corners(facts).length;
  let few = facts;
  for (let i = facts.length; i--;) {
    const rest = without(few, i);
    if (!(contradict && corners(rest).length) && tried(fit, rest) === null) few = rest;
  }
  const note = few.some(({ places }) => places) ? say("not_rounding") : "";
  return sayOf("clash", exactly(few)) + why(exactly(few)) + sentence(note);
}

/** @type {(values: Values, unsettled: Fact[]) => string} */
function missing(values, unsettled) {
  /** @param {number[]} used */
  const unknown = (used) => listed(CELLS.filter((cell, i) => used[i] && !values[cell]).map((cell) => LABELS[cell]));
  const cells = unknown(COUNTS.total);
  const scores = METRICS.filter((metric) => !(metric in values) && !unsettled.length);
  const lines = scores.map((metric) => say("missing", LABELS[metric], unknown(RATIOS[metric][1])));
  return [cells && say("missing_cells", cells), ...lines].map(sentence).join("");
}

/** @type {(given: Fact[], found: Fact[] | undefined) => ReturnType<typeof solve>} */
function solution(given, found) {
  const facts = [...given.filter(({ places }) => !places), ...(found ?? [])];
  const values = fixedBy(facts);
  const isPerHundred = facts.some(({ ofTotal }) => ofTotal) && !Object.keys(COUNTS).some((count) => values[count]?.n);
  const known = derive(isPerHundred ? [...facts, { quantity: "total", value: ratio(100) }] : facts);
  const shown = stepsTo(known, [...CELLS, ...METRICS]);
  const rounded = given.filter(({ places }) => places);
  const unsettled = rounded.filter(({ quantity }) => !(quantity in values));
  const notes = [
    sayOf("rounded", rounded),
    sayOf(rounded.length ? "whole_rounded" : "whole", found ?? []),
    sayOf(found ? "several" : "too_many", unsettled),
    sentence(isPerHundred && shown ? say("per_hundred") : ""),
  ];
  return { values, steps: notes.join("") + shown, missing: missing(values, unsettled) };
}

/** @param {Fact[]} facts */
function readings(facts) {
  const ranks = facts.map(({ places, ofTotal }) => (places ? 2 * places - (ofTotal ? 1 : 0) : 0));
  const leasts = [Infinity, ...new Set(ranks.filter(Boolean).sort((a, b) => b - a))];
  return leasts.map((least) => facts.map((fact, i) => (ranks[i] >= least ? fact : { ...fact, places: 0 })));
}

/** There are no values when the facts clash, and the steps say why.
 * @type {(facts: Fact[]) => {values: Values | null, steps: string, missing: string}} */
export function solve(facts) {
  for (const reading of readings(facts)) {
    const found = tried(settled, reading);
    if (found !== null) return solution(reading, found);
  }
  return { values: null, steps: clash(facts), missing: "" };
}
