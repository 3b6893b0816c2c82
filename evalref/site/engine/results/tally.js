// One class's results for one paper, added up: by question, by topic, by wrong option and by named mistake.
import { twinOf } from "../choose.js";
import { groupsOf, numbersOf, offersChoice } from "../marking/alternatives.js";
import { totalOf } from "../question.js";
import { isTried, wordsHash } from "./answers.js";
import { grouped } from "./register.js";

/** @typedef {import("./code.js").Answer} Answer */
/** @typedef {import("./code.js").Outcome} Outcome */
/** @typedef {import("../question.js").Question} Question */
/** @typedef {{earned: number, marks: number}} Score */
/** @typedef {Score & {state: "counted" | "blank" | "spare" | "unchosen", self: number}} Cell A spare answer was tried but does not count. `self` is how many of its marks the pupil marked. */
/** @typedef {ReturnType<typeof tally>} Tally */
/** @typedef {import("./code.js").Result} Result */
/**
 * A question, and the marks of the `pupils` who had to answer it, or chose to.
 * @typedef {Score & {id: string, number: string, place: number, question?: Question, isChoice: boolean, isChanged: boolean, pupils: number, blank: number, self: number, parts: (Score & {rights: number})[]}} Column
 */
/** @typedef {Outcome & {roll: number, column: Column, part: number, lesson: string}} Placed */

/** The topic of a question that is no longer on the site. */
export const NO_LESSON = "";

/** Rounded half up. Nothing, if there were no marks to earn. @param {Score} score */
export const percentOf = ({ earned, marks }) => (marks ? Math.round((100 * earned) / marks) : undefined);

/** @param {Outcome[]} parts */
const marksIn = (parts) => ({ ...totalOf(parts), self: totalOf(parts.filter(({ kind }) => kind === "self")).marks });

/** @type {(answer: Answer) => Cell} */
function cellOf(answer) {
  const state = answer.counts ? (isTried(answer) ? "counted" : "blank") : isTried(answer) ? "spare" : "unchosen";
  return { state, ...marksIn(answer.parts) };
}

/** Is the question today cut into the parts that the pupil met? @type {(question: Question | undefined, answer: Answer) => boolean} */
const isAsSat = (question, { parts }) =>
  question?.parts.length === parts.length && parts.every(({ marks }, i) => marks === question.parts[i].marks);

/** @type {(question: Question | undefined, answer: Answer, part: number) => string} */
const lessonOf = (question, answer, part) =>
  (isAsSat(question, answer) ? question?.parts[part] : question)?.lesson ?? NO_LESSON;

/** @type {(ids: string[], questions: Question[], results: Result[]) => Column[]} */
function columnsOf(ids, questions, results) {
  const compulsory = groupsOf(ids).flatMap((group) =>
    offersChoice(group) ? [] : group.places.filter((place) => place.length === 1).flat(),
  );
  return [...numbersOf(ids)].map(([id, number], place) => {
    const question = questions.find((question) => question.id === id);
    const isChoice = !compulsory.includes(id);
    // To pass over a question that the paper lets you pass over is not to get it wrong.
    const answers = results
      .map(({ answers }) => answers[place])
      .filter((answer) => (isChoice ? isTried(answer) : answer.counts));
    const asSat = answers.filter((answer) => isAsSat(question, answer));
    return {
      id,
      number,
      place,
      question,
      isChoice,
      isChanged: asSat.length < answers.length,
      pupils: answers.length,
      blank: answers.filter((answer) => !isTried(answer)).length,
      ...marksIn(answers.flatMap(({ parts }) => parts)),
      parts: (question?.parts ?? []).map((_, part) => {
        const outcomes = asSat.map(({ parts }) => parts[part]);
        return { ...totalOf(outcomes), rights: outcomes.filter(({ earned, marks }) => earned === marks).length };
      }),
    };
  });
}

/** The commonest first. `chosen` is the option, unless its words have changed. @param {Placed[]} outcomes */
function wrongOptions(outcomes) {
  const wrong = grouped(
    outcomes.filter(({ words }) => words),
    ({ column, part, option, words }) => `${column.id} ${part} ${option} ${words}`,
  );
  return [...wrong.values()]
    .map(([{ column, part, option = 0, words, lesson }, ...others]) => {
      const today = [column.question?.parts, column.question?.swapped].map((parts) => parts?.[part]?.options[option]);
      const chosen = today.find((one) => one && wordsHash(one) === words);
      return { column, part, option, chosen, lesson, pupils: others.length + 1 };
    })
    .sort((a, b) => b.pupils - a.pupils || a.column.place - b.column.place || a.part - b.part || a.option - b.option);
}

/** The commonest first. A pupil counts once for each, however often they made it. @param {Placed[]} outcomes */
function namedMistakes(outcomes) {
  const slips = outcomes.flatMap((outcome) => outcome.mistakes.map((hash) => ({ ...outcome, hash })));
  return [...grouped(slips, ({ hash }) => hash)]
    .map(([hash, made]) => ({
      hash,
      rolls: [...new Set(made.map(({ roll }) => roll))],
      columns: commonestFirst(made.map(({ column }) => column)),
      lesson: commonestFirst(made.map(({ lesson }) => lesson))[0],
    }))
    .sort((a, b) => b.rolls.length - a.rolls.length || (a.hash < b.hash ? -1 : 1));
}

/**
 * @param {string[]} ids The paper.
 * @param {Question[]} questions Those that the site still has.
 * @param {Result[]} results One for each roll.
 * @param {string[]} lessons In teaching order.
 */
export function tally(ids, questions, results, lessons) {
  const columns = columnsOf(ids, questions, results);
  const outcomes = results.flatMap(({ roll, answers }) =>
    answers.flatMap((answer, place) =>
      answer.parts.map((outcome, part) => {
        const column = columns[place];
        return {
          ...outcome,
          roll,
          column,
          part,
          lesson: lessonOf(column.question, answer, part),
          counts: answer.counts,
        };
      }),
    ),
  );
  const counted = outcomes.filter(({ counts }) => counts);
  const topics = [...lessons, NO_LESSON]
    .map((lesson) => ({ lesson, ...totalOf(counted.filter((outcome) => outcome.lesson === lesson)) }))
    .filter(({ marks }) => marks);
  const byRoll = grouped(counted, ({ roll }) => roll);
  const rows = results.map(({ roll, answers }) => {
    const own = byRoll.get(roll) ?? [];
    const byTopic = topics.map(({ lesson }) => marksIn(own.filter((outcome) => outcome.lesson === lesson)));
    return { roll, total: marksIn(own), cells: answers.map(cellOf), topics: byTopic };
  });
  const hardest = columns
    .filter(({ earned, marks }) => earned < marks)
    .sort((a, b) => a.earned * b.marks - b.earned * a.marks || b.pupils - a.pupils);
  const [options, mistakes] = [wrongOptions(outcomes), namedMistakes(outcomes)];
  return { columns, topics, rows, total: totalOf(counted), hardest, options, mistakes };
}

/** @type {<T>(values: T[]) => T[]} */
const commonestFirst = (values) =>
  [...grouped(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length).map(([value]) => value);

/**
 * A new question like each of these, the short ones first. One that has no twin is asked again.
 * @param {import("../catalogue.js").Listings} listings
 * @param {string[]} weak Ids.
 * @param {string[]} ids The paper that they came from.
 */
export function followUp(listings, weak, ids) {
  const models = [...new Set(weak)].flatMap((id) => listings.get(id) ?? []).sort((a, b) => a.marks - b.marks);
  /** @type {string[]} */
  const twins = [];
  for (const model of models) twins.push((twinOf(listings, model, [...ids, ...twins], ids.join()) ?? model).id);
  return twins;
}
