// Choosing questions: rank the candidates, and take the best.
import { missed } from "./history.js";
import { seeded } from "./random.js";
import { dueOf } from "./today.js";

/** @typedef {import("./catalogue.js").Listing} Listing */
/** @typedef {import("./catalogue.js").Listings} Listings */
/** @typedef {import("./today.js").Past & {shown: Listing[]}} Past `shown` lists the questions of this visit, in order. */
/** @typedef {{forms: string[], marks?: number, lesson?: string, levels?: number[], kinds?: string[], is_alternative?: boolean}} Slot As in exam.py. */

export const MISSED = "missed";
export const DUE = "due";
// A missed question comes back after this many others.
const GAP = 3;

/**
 * The candidate with the lowest rank. A rank's later numbers settle ties.
 * @param {Listing[]} candidates
 * @param {(listing: Listing) => number[]} rankOf
 * @returns {Listing | undefined}
 */
export function best(candidates, rankOf) {
  let winner;
  let lowest = [Infinity];
  for (const candidate of candidates) {
    const rank = rankOf(candidate);
    const place = rank.findIndex((number, i) => number !== lowest[i]);
    if (rank[place] < lowest[place]) [winner, lowest] = [candidate, rank];
  }
  return winner;
}

/** @type {(listing: Listing, topic: string) => boolean} */
const isAbout = ({ lesson, kind }, topic) => ["", MISSED, lesson, kind].includes(topic);

/** Easy has the authored questions with options; each level above adds longer ones. @type {(listing: Listing, level: number) => boolean} */
const suits = ({ kind, level: own, form, marks }, level) =>
  kind ? own === level : form === "choice" || form === "assertion" || level === 3 || (level === 2 && marks <= 2);

/** The pupil has not chosen the lesson, or the very questions that they missed. @param {string} topic */
export const isMixed = (topic) => ["", DUE].includes(topic);

/** @type {(past: Past) => Map<string, number>} */
const lastSeen = ({ history, shown }) => new Map([...history, ...shown].map(({ id }, place) => [id, place]));

/**
 * What is due takes turns, so one that is skipped goes to the back.
 * @type {(listings: Listings, level: number, past: Past, random: () => number) => Listing | undefined}
 */
function nextDue(listings, level, past, random) {
  const { questions, checks } = dueOf(listings, past);
  const seen = lastSeen(past);
  // A check is best marked by the site, and not by the pupil.
  const rankOf = (/** @type {Listing} */ listing) => [
    Number(listing.form === "written"),
    Number(!suits(listing, level)),
    seen.get(listing.id) ?? -1,
    random(),
  ];
  const turns = past.shown.map(({ lesson }) => lesson);
  return best([...questions, ...checks.flatMap((own) => best(own, rankOf) ?? [])], (listing) => [
    questions.includes(listing) ? past.shown.lastIndexOf(listing) : turns.lastIndexOf(listing.lesson),
    turns.lastIndexOf(listing.lesson),
  ]);
}

/**
 * Practice's next question. Gives nothing when the topic is what is missed or due, and none is left.
 * @param {Listings} listings
 * @param {{topic: string, level: number}} choice
 * @param {Past} past
 * @param {() => number} random
 */
export function nextQuestion(listings, { topic, level }, past, random) {
  if (topic === DUE) return nextDue(listings, level, past, random);
  const { history, shown } = past;
  // The misses take turns, so one that is skipped goes to the back.
  const due = best(
    missed(history, listings).filter((listing) => isAbout(listing, topic)),
    (listing) => [shown.lastIndexOf(listing)],
  );
  const isItsTurn = due && shown.length && shown.length % (GAP + 1) === 0 && !shown.slice(-GAP).includes(due);
  if (topic === MISSED || isItsTurn) return due;
  const seen = lastSeen(past);
  const lastKind = shown.at(-1)?.kind;
  // Numbers first. After that, about one in four is an authored question.
  const wantsAuthored = lastKind && random() < 1 / 3;
  const isWanted = (/** @type {string | undefined} */ kind) =>
    wantsAuthored ? !kind : kind && (topic || kind !== lastKind);
  const candidates = [...listings.values()].filter((listing) => isAbout(listing, topic) && suits(listing, level));
  return best(candidates, ({ id, kind }) => [seen.get(id) ?? -1, isWanted(kind) ? 0 : 1, random()]);
}

/** @type {(listing: Listing, slot: Slot) => boolean} */
export const fits = ({ form, marks, lesson, kind, level = 0 }, { forms, levels = [], kinds = [], ...slot }) =>
  forms.includes(form) &&
  marks === (slot.marks ?? marks) &&
  lesson === (slot.lesson || lesson) &&
  (!kind || levels.includes(level)) &&
  (!kinds.length || kinds.includes(kind ?? ""));

/**
 * A different question for each slot that any is left to fit.
 * @param {Listings} listings
 * @param {Slot[]} slots
 * @param {string} seed
 */
export function fill(listings, slots, seed) {
  /** @type {Listing[]} */
  const drawn = [];
  // The long questions have the least choice, so they go first. The rest fill in the lessons not yet covered.
  for (const slot of [...slots].reverse()) {
    const candidates = [...listings.values()].filter((listing) => fits(listing, slot) && !drawn.includes(listing));
    const chosen = best(candidates, ({ id, lesson }) => [
      drawn.filter((other) => other.lesson === lesson).length,
      seeded(`${seed} ${id}`)(),
    ]);
    if (chosen) drawn.unshift(chosen);
  }
  return drawn.map(({ id }) => id);
}

/**
 * The question most like this one, for the same marks: of its kind and level, or else of its form and lesson.
 * Gives nothing when no other has its marks and its lesson.
 * @param {Listings} listings
 * @param {Listing} model
 * @param {string[]} taken Ids to leave out.
 * @param {string} seed
 */
export const twinOf = (listings, model, taken, seed) =>
  best(
    [...listings.values()].filter(
      ({ id, marks, lesson }) =>
        marks === model.marks && lesson === model.lesson && id !== model.id && !taken.includes(id),
    ),
    ({ id, form, kind, level }) => [
      Number(form !== model.form),
      Number(kind !== model.kind),
      Number(level !== model.level),
      seeded(`${seed} ${id}`)(),
    ],
  );
