// The pupil's facts on this device. Each has a key of its own, so two tabs never undo each other's work.
import { isSound, news, VERSION } from "../../engine/facts.js";
import { dayOf, historyOf } from "../../engine/history.js";
import { onceSettled, storageOf } from "./storage.js";
import { fromVersion1 } from "../../engine/upgrade.js";
import { forgetTyped } from "./typed.js";

/** @typedef {import("../../engine/facts.js").Facts} Facts */

const storage = storageOf(`v${VERSION}`);
const version1 = storageOf("v1");
/** @type {Facts | null} */
let known = null;
storage.watch(() => (known = null));

export const { isSaving, watch } = storage;
export const facts = () => (known ??= new Map([...storage.read()].filter(isSound)));
export const attempts = () => historyOf(facts());
/** What `save` kept under a name, such as `tonight:STEP`. engine/facts.js lists the names. @param {string} name */
export const saved = (name) => facts().get(name)?.value;
/** @returns {import("../../engine/review.js").ExamDate} */
export const examDate = () => saved("exam");
/** All that decides what is due. */
export const past = () => ({ history: attempts(), now: Date.now(), examDate: examDate() });

/** @param {Iterable<[string, import("../../engine/facts.js").Fact]>} entries */
function keep(entries) {
  for (const [name, fact] of entries) {
    facts().set(name, fact);
    storage.write(name, fact);
  }
}

/** The time, but later than every fact, so that a wrong clock cannot put a retry before its miss. */
export const now = () => [...facts().values()].reduce((time, { at }) => Math.max(time, at + 1), Date.now());

/** @type {(name: string, value: unknown) => void} */
export function save(name, value) {
  if (JSON.stringify(saved(name)) !== JSON.stringify(value)) keep([[name, { at: now(), value }]]);
}

/**
 * Add an attempt, or give the one made `at` its final score. `dealt` says that Practice chose the question,
 * and `mixed` that it could have come from any lesson.
 * @param {{id: string, lesson: string}} question
 * @param {{at: number, score: number | null, dealt?: boolean, mixed?: boolean}} attempt
 */
export function record({ id, lesson }, { at, score, dealt, mixed }) {
  const name = `attempt:${at}:${id}`;
  // `at` runs ahead for good once the clock has been wrong, so the day is kept too.
  save(name, { ...(saved(name) ?? { dealt, mixed, day: dayOf(Math.min(at, Date.now())) }), lesson, score });
}

/** Dated afresh at each visit. @param {string} lesson */
export const opened = (lesson) => keep([["lesson", { at: now(), value: lesson }]]);

/** Take in another device's facts. Gives those that were new here. @param {Facts} theirs */
export function merge(theirs) {
  const gained = news(facts(), theirs);
  keep(gained);
  return gained;
}

/** Draw again when another page has changed the facts, or the day may have changed. @param {() => void} draw */
export function keepFresh(draw) {
  watch(onceSettled(draw));
  document.addEventListener("visibilitychange", () => document.hidden || draw());
}

export function reset() {
  storage.forget(/^(attempt:|paper:|tonight:|lesson$|exam$)/);
  version1.forget(/^(result|paper):/);
  forgetTyped();
  known = null;
}

keep([...fromVersion1(version1.read())].filter(([name]) => !facts().has(name)));
