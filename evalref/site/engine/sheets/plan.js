// Which question stands where on a set of worksheets. Addresses and printed codes rest on this, so a set must never change.
import { seeded, shuffled } from "../random.js";

/** @import {Listings} from "../catalogue.js" */
/** @typedef {{topics: string[], level: string, length: number, sheets: number, set: number}} Choices */
/** @typedef {(kind: string, sheet: number, place: number) => number} Rota Gives a question's number. `kind` ends in its level. */

/** Sets below this follow the plain rota, which only saved addresses ask for. */
export const FIRST_FAIR = 1_000_000;
export const LAST_SET = 1_999_999;
// Only the first 48 questions of a kind and level are used, so that a bigger bank gives the same sheets.
const POOL = 48;
// A prime, above the most sheets and above twice the most questions. So no two sheets have a question
// in the same place, and neighbours have none in common.
const RING = 41;

/** @type {(count: number, random: () => number) => number[]} */
const inAnyOrder = (count, random) => shuffled([...Array(count).keys()], random);

/** @type {(random: () => number) => Rota} */
function plainRota(random) {
  const starts = inAnyOrder(POOL, random);
  return (_, sheet, place) => 1 + ((starts[sheet] + place * 14) % POOL);
}

/**
 * The sheets take turns along a ring of questions, in which a spare stands in for each 0 / 0 trap.
 * @type {(random: () => number, length: number, listings: Listings) => Rota}
 */
function fairRota(random, length, listings) {
  // Questions next to each other share a story, so the ring passes every story before it comes back to one.
  const firsts = inAnyOrder(POOL / 2, random).map((story) => 2 * story + Math.round(random()));
  const numbers = [...firsts, ...firsts.map((position) => position ^ 1)].map((position) => position + 1);
  return (kind, sheet, place) => {
    const isTrap = (/** @type {number} */ number) => listings.get(`${kind}-${number}`)?.isTrap;
    const turn = (sheet * length + place) % RING;
    const spares = numbers.slice(RING).filter((number) => !isTrap(number));
    return isTrap(numbers[turn]) ? spares[numbers.slice(0, turn).filter(isTrap).length] : numbers[turn];
  };
}

/** A paper for each sheet. @type {(choices: Choices, listings: Listings) => string[][]} */
export function plan({ topics, level, length, sheets, set }, listings) {
  const random = seeded(`worksheets ${set}`);
  const rota = set < FIRST_FAIR ? plainRota(random) : fairRota(random, length, listings);
  const drawn = shuffled(topics, random).slice(0, length);
  const kinds = topics.filter((topic) => drawn.includes(topic));
  const levelAt = (/** @type {number} */ place) =>
    level === "mixed" ? 1 + Math.floor((3 * (place + 0.5)) / length) : level;
  return Array.from({ length: sheets }, (_, sheet) =>
    Array.from({ length: kinds.length && length }, (_, place) => {
      const kind = `${kinds[place % kinds.length]}-${levelAt(place)}`;
      return `${kind}-${rota(kind, sheet, place)}`;
    }),
  );
}
