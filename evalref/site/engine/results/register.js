// Which of a class's codes counts for each roll. The outcome depends on the codes alone, never on their order.

/** @typedef {import("./scan.js").Sent} Sent */
/**
 * One handing in. `result` is its latest marking, and `first` its earliest.
 * @typedef {{result: Sent, first: Sent, codes: string[], isLeftOut: boolean, sharedWith: number[]}} Attempt
 */
/** @typedef {{roll: number, attempts: Attempt[], result?: Sent}} Pupil The attempts are in the order handed in. */

// So many rolls with a second attempt, all at once, are more likely to be another class.
const MANY_CLASHES = 5;

/** @type {<T, Key>(values: T[], keyOf: (value: T) => Key) => Map<Key, T[]>} */
export function grouped(values, keyOf) {
  const groups = new Map();
  for (const value of values) groups.get(keyOf(value))?.push(value) ?? groups.set(keyOf(value), [value]);
  return groups;
}

/** All that is fixed at the handing in. A written part may be blank until its points are ticked. @param {Sent} result */
const sittingKey = ({ paper, handed, sitting, answers }) =>
  JSON.stringify([
    [paper, handed, sitting],
    answers.map(({ parts }) => parts.filter(({ kind }) => kind === "typed" || kind === "option")),
  ]);

/** @type {(a: Sent, b: Sent) => number} */
const byTime = (a, b) =>
  a.handed - b.handed || a.sitting - b.sitting || a.marked - b.marked || (a.code < b.code ? -1 : 1);

/**
 * Each roll that sent a code, in order. The first attempt counts, unless the teacher has left it out.
 * @param {Sent[]} results Of one paper.
 * @param {Set<string>} leftOut Codes.
 * @returns {Pupil[]}
 */
export function registerOf(results, leftOut) {
  const sittings = grouped(results, sittingKey);
  const rolls = [...grouped([...results].sort(byTime), ({ roll }) => roll)].sort(([a], [b]) => a - b);
  return rolls.map(([roll, own]) => {
    const attempts = [...grouped(own, sittingKey)].map(([key, markings]) => ({
      result: markings[markings.length - 1],
      first: markings[0],
      codes: markings.map(({ code }) => code),
      isLeftOut: markings.some(({ code }) => leftOut.has(code)),
      sharedWith: [...new Set(sittings.get(key)?.map((other) => other.roll))]
        .filter((other) => other !== roll)
        .sort((a, b) => a - b),
    }));
    return { roll, attempts, result: attempts.find(({ isLeftOut }) => !isLeftOut)?.result };
  });
}

/** Has the pupil changed their own marking since they first sent it? @param {Attempt} attempt */
export const isRemarked = ({ first, result }) => JSON.stringify(first.answers) !== JSON.stringify(result.answers);

/** Should the teacher look at this roll? @param {Pupil} pupil */
export const isFlagged = ({ attempts: [attempt, second] }) =>
  Boolean(second) ||
  attempt.isLeftOut ||
  attempt.result.sitting > 1 ||
  attempt.sharedWith.length > 0 ||
  isRemarked(attempt);

/** @type {(pupils: Pupil[], size: number) => {missing: number[], above: number[]}} */
export function rollCall(pupils, size) {
  const sent = pupils.flatMap(({ roll, result }) => (result ? roll : []));
  return {
    missing: Array.from({ length: size }, (_, i) => i + 1).filter((roll) => !sent.includes(roll)),
    above: sent.filter((roll) => roll > size),
  };
}

/** @type {(clashes: number, rolls: number) => number} */
const ifMany = (clashes, rolls) => (clashes >= MANY_CLASHES && 2 * clashes > rolls ? clashes : 0);

/** How many rolls have rival attempts, if that is so many that they look like two classes. Else 0. @param {Pupil[]} pupils */
export const rivalsOf = (pupils) =>
  ifMany(pupils.filter(({ attempts }) => attempts.filter(({ isLeftOut }) => !isLeftOut)[1]).length, pupils.length);

/**
 * How many rolls would gain a second attempt, if that is so many that `arriving` looks like another class. Else 0.
 * @type {(arriving: Sent[], held: Sent[]) => number}
 */
export function clashesOf(arriving, held) {
  const seatOf = (/** @type {Sent} */ { paper, roll }) => `${paper} ${roll}`;
  const [seats, sittings] = [new Set(held.map(seatOf)), new Set(held.map(sittingKey))];
  const fresh = [...new Set(arriving.filter((result) => !sittings.has(sittingKey(result))).map(seatOf))];
  return ifMany(fresh.filter((seat) => seats.has(seat)).length, fresh.length);
}
