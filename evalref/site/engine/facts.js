// A pupil's progress as data: what may be stored, how two copies merge, and the file that carries them.
// docs/contributing/progress.md gives the format.

/** @typedef {{at: number, value: any}} Fact A value, and when it was written. */
/** @typedef {Map<string, Fact>} Facts By name. */

export const VERSION = 2;
const FORMAT = "evalref-progress";
export const ATTEMPT = /^attempt:(\d{1,14}):(.+)$/;
export const PAPER = /^paper:([^:]+):(\w+):(.+)$/;
export const MOST_QUESTIONS = 200;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @type {(value: unknown, most: number) => boolean} */
const isUpTo = (value, most) => typeof value === "number" && value >= 0 && value <= most;
/** @param {unknown} value */
const isTime = (value) => Number.isInteger(value) && isUpTo(value, 1e14 - 1);
/** As a date box gives it: "2027-02-20". @param {any} value */
export const isDate = (value) => isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && !isNaN(Date.parse(value));

/** @type {[RegExp, (value: any) => boolean][]} */
const SHAPES = [
  [
    ATTEMPT,
    (value) =>
      isText(value?.lesson) &&
      (value.score === null || isUpTo(value.score, 1)) &&
      (value.day === undefined || Number.isInteger(value.day)),
  ],
  [/^exam$/, (date) => date === null || isDate(date)],
  [/^lesson$/, isText],
  [/^tonight:./, (value) => ["boolean", "number", "string"].includes(typeof value)],
  [/^level$/, Number.isInteger],
  [/^paper:[^:]+:\w+:again$/, (value) => value === true],
  [
    /^paper:[^:]+:\w+:ids$/,
    (ids) => Array.isArray(ids) && isUpTo(ids.length - 1, MOST_QUESTIONS - 1) && ids.every(isText),
  ],
  [/^paper:[^:]+:\w+:ends$/, isTime],
  [/^paper:[^:]+:\w+:(title|roll)$/, isText],
  [/^paper:[^:]+:\w+:answer:./, isText],
  [/^paper:[^:]+:\w+:handed$/, (by) => by === "pupil" || by === "timer"],
  [
    /^paper:[^:]+:\w+:done$/,
    (value) => value === null || (isUpTo(value?.marks, 1e6) && isUpTo(value.earned, value.marks)),
  ],
];

/** @param {[string, any]} entry */
export const isSound = ([name, fact]) =>
  isTime(fact?.at) && SHAPES.some(([names, fits]) => names.test(name) && fits(fact.value));

/**
 * What `ours` gains from `theirs`: the facts that it lacks, or holds an older writing of.
 * @param {Facts} ours
 * @param {Facts} theirs
 * @returns {Facts}
 */
export const news = (ours, theirs) => new Map([...theirs].filter(([name, { at }]) => at > (ours.get(name)?.at ?? -1)));

/** @param {Facts} facts */
export const toFile = (facts) => JSON.stringify({ format: FORMAT, version: VERSION, facts: Object.fromEntries(facts) });

/**
 * All of a file's facts, or else the cause of refusing it.
 * @param {string} text
 * @returns {{facts: Facts} | {fault: string}}
 */
export function fromFile(text) {
  if (!text.trim()) return { fault: "It is empty." };
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) return { fault: "It is cut short or damaged. Save it again." };
  }
  if (file?.format !== FORMAT) return { fault: "It is not a progress file from this site." };
  if (Number.isInteger(file.version) && file.version > VERSION)
    return { fault: "A newer version of this site saved it. Go online, reload this page and try again." };
  const entries = file.version === VERSION && file.facts?.constructor === Object && Object.entries(file.facts);
  if (!entries || !entries.every(isSound)) return { fault: "Part of it is damaged. Save it again." };
  return { facts: new Map(entries.map(([name, { at, value }]) => [name, { at, value }])) };
}
