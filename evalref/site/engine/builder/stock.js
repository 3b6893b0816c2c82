// The questions as the builder sees them, from the traits that tools/builder/traits.py writes.

/** @import {Catalogue, Listing} from "../catalogue.js" */
/** @typedef {{marks: number, answered: number, offered: number}} Offer As in exam.py. */
/**
 * A subject is an authored question, by its place in the index, or a story, numbered after those.
 * @typedef {object} Traits
 * @property {import("../paper.js").Exam} exam
 * @property {Record<string, Offer[]>} shapes By total.
 * @property {Record<string, import("../choose.js").Slot[]>} turns By marks.
 * @property {Record<string, string[]>} needs The other lessons that a family draws on.
 * @property {Record<string, number[]>} stories The subject of each of a kind's questions.
 * @property {[number, number][]} alike Pairs of subjects.
 */
/** @typedef {ReturnType<typeof stockOf>} Stock */

/** Generated questions of one kind and level are a family. An authored question is its own. @param {Listing} listing */
const familyOf = ({ id, kind, level }) => (kind ? `${kind}-${level}` : id);

/** @param {Catalogue} catalogue @param {Traits} traits */
export function stockOf({ listings, lessons, authored }, traits) {
  const order = Object.keys(lessons);
  const subjects = new Map(authored.map(([id], place) => [id, place]));
  /** @type {Map<string, Listing[]>} */
  const families = new Map();
  for (const listing of listings.values()) {
    const family = families.get(familyOf(listing)) ?? [];
    if (listing.kind) subjects.set(listing.id, traits.stories[listing.kind][family.length]);
    families.set(familyOf(listing), family);
    family.push(listing);
  }
  /** @type {number[][]} */
  const likes = [];
  for (const pair of traits.alike) for (const subject of pair) (likes[subject] ??= []).push(...pair);
  /** @param {string} id */
  const subjectOf = (id) => subjects.get(id) ?? -1;

  return {
    ...traits,
    listings,
    order,
    subjectOf,
    /** The subjects that would repeat this question's. @param {string} id */
    echoesOf: (id) => likes[subjectOf(id)] ?? [subjectOf(id)],
    /** The families of these lessons, less any that asks about a later lesson which is not chosen. @param {string[]} chosen */
    familiesOf: (chosen) =>
      [...families].flatMap(([name, family]) => {
        const [{ lesson }] = family;
        /** @param {string} other */
        const isTaught = (other) => chosen.includes(other) || order.indexOf(other) < order.indexOf(lesson);
        return chosen.includes(lesson) && (traits.needs[name] ?? []).every(isTaught) ? [family] : [];
      }),
  };
}
