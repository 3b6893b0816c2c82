// A paper is a list of question ids. Its code holds that list in a link: docs/contributing/progress.md gives the format.
import { fill } from "./choose.js";
import { MOST_QUESTIONS } from "./facts.js";
import { groupsOf, OR, SIGNS } from "./marking/alternatives.js";
import { sum } from "./question.js";
import { seeded } from "./random.js";

/** @typedef {import("./catalogue.js").Listings} Listings */
/** @typedef {import("./marking/alternatives.js").Group} Group */
/** @typedef {{minutes: number, sections: {advice: string, marks: number, slots: import("./choose.js").Slot[]}[]}} Exam As in exam.py. */

export const LONGEST_TITLE = 40;
const [ID, CHECK] = [6, 4];
// This and its hash stand for the id of a question that the site does not have.
export const GONE = "?";

/** @type {(text: string, length: number) => string} */
export const hash = (text, length) =>
  Math.floor(seeded(text)() * 36 ** length)
    .toString(36)
    .padStart(length, "0");
/** @param {string} id */
export const hashOf = (id) => (id.startsWith(GONE) ? id.slice(1) : hash(id, ID));

/** @param {string[]} ids */
export function codeOf(ids) {
  const body = ids.map(hashOf).join("");
  return body + hash(body, CHECK);
}

/** @param {string} code */
const isCode = (code) =>
  code.length % ID === CHECK &&
  code.length > ID &&
  code.length <= MOST_QUESTIONS * ID + CHECK &&
  code.slice(-CHECK) === hash(code.slice(0, -CHECK), CHECK);

/**
 * Nothing, if the code is cut or damaged. A question that has gone keeps its place, under an id that `listings` lacks.
 * @param {string} text
 * @param {Listings} listings
 */
export function idsOf(text, listings) {
  const code = text.trim().toLowerCase();
  if (!isCode(code)) return undefined;
  const known = new Map([...listings.keys(), ...SIGNS].map((id) => [hashOf(id), id]));
  const hashes = Array.from({ length: Math.floor(code.length / ID) }, (_, i) => code.slice(i * ID, (i + 1) * ID));
  return hashes
    .map((own) => known.get(own) ?? GONE + own)
    .filter((id, i, ids) => SIGNS.includes(id) || ids.indexOf(id) === i);
}

/** What people call a paper: four digits for a code, and a seed as it is. @param {string} name */
export const shortName = (name) => (isCode(name) ? `${1000 + (parseInt(name.slice(-CHECK), 36) % 9000)}` : name);

/** @type {(name: string, title?: string) => string} */
export const paperName = (name, title) => `${title ? `${title} · ` : ""}Paper ${shortName(name)}`;

/** @param {Exam} exam */
const slotsOf = ({ sections }) => sections.flatMap(({ marks, slots }) => slots.map((slot) => ({ ...slot, marks })));

/** @type {(exam: Exam, listings: Listings, seed: string) => string[]} */
export function draw(exam, listings, seed) {
  const slots = slotsOf(exam);
  return fill(listings, slots, seed).flatMap((id, i) => (slots[i].is_alternative ? [OR, id] : id));
}

/**
 * The sections and the time of any paper. Questions that rise in marks get a section for each size. Any others share one.
 * `questions` and `marks` are those that count, and `offered` is how many places there are to choose from.
 * @param {string[]} ids
 * @param {Listings} listings
 * @param {Exam} exam
 */
export function shapeOf(ids, listings, exam) {
  const sizesOf = (/** @type {Group} */ { places }) =>
    places.flatMap((place) => place.flatMap((id) => listings.get(id)?.marks ?? []).slice(0, 1));
  const groups = groupsOf(ids);
  const sizes = groups.flatMap(sizesOf);
  const isRising = sizes.every((size, i) => !i || size >= sizes[i - 1]);
  const sections = (isRising && sizes.length ? [...new Set(sizes)] : [exam.sections[0].marks]).map((size, i) => ({
    title: `Section ${String.fromCharCode(65 + i)}`,
    advice: exam.sections.find(({ marks }) => marks === size)?.advice ?? "",
    size,
    groups: /** @type {Group[]} */ ([]),
    offered: 0,
    questions: 0,
    marks: 0,
  }));
  let [section] = sections;
  for (const group of groups) {
    const own = sizesOf(group);
    section = sections.find(({ size }) => size === own[0]) ?? section;
    section.groups.push(group);
    section.offered += own.length;
    section.questions += Math.min(group.any, own.length);
    section.marks += sum(own.slice(0, group.any));
  }
  const usual = sum(slotsOf(exam).map((slot) => (slot.is_alternative ? 0 : slot.marks)));
  const [questions, marks] = [sum(sections.map((one) => one.questions)), sum(sections.map((one) => one.marks))];
  return { sections, offered: sizes.length, questions, marks, minutes: Math.ceil((exam.minutes * marks) / usual) };
}

/** A title as a link holds it: one line, of a length that fits a heading. @param {string | null} text */
export const titleOf = (text) =>
  [...(text ?? "").replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim()].slice(0, LONGEST_TITLE).join("");

/**
 * The end of a paper's link. A chat app would take * _ and ~ for formatting, and drop a sign from the very end.
 * @param {{ids: string[], title?: string}} paper
 */
export function queryOf({ ids, title = "" }) {
  const escaped = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16)}`;
  const words = encodeURIComponent(titleOf(title))
    .replace(/[*_~!'()]/g, escaped)
    .replaceAll("%20", "+");
  return `?${words && `title=${words}&`}paper=${codeOf(ids)}`;
}
