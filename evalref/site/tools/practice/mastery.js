// The pupil's progress, lesson by lesson.
import { button, count, create } from "../../ui/elements.js";
import { masteryOf, missed, RUN } from "../../engine/history.js";
import { DUE, MISSED } from "../../engine/choose.js";
import { NOT_SAVING } from "../../ui/question/controls.js";
import { dueOf } from "../../engine/today.js";
import { dueList } from "./due.js";
import { fileControls } from "./progress-file.js";
import { isSaving, past, reset } from "../../ui/storage/progress.js";

/** @import {Catalogue} from "../../engine/catalogue.js" */

/** @typedef {{lesson: string, title: string, isDue: boolean} & ReturnType<typeof masteryOf>} State */

/** @param {State} state */
function wordsFor({ run, masteredBy, isStarted, isDue }) {
  if (masteredBy) return "Mastered";
  if (run === RUN) return isDue ? create("a", { href: `?topic=${DUE}` }, "Take the check") : "Check tomorrow";
  return isStarted ? `${run} of ${RUN} in a row` : "Not started";
}

/** @param {State} mastery */
function row(mastery) {
  const { lesson, title, run, masteredBy } = mastery;
  const dots = Array.from({ length: RUN }, (_, i) => create("i", { className: i < run ? "on" : "" }));
  const state = create(
    "span",
    { className: "state" },
    create("span", { className: "run" }, ...dots),
    wordsFor(mastery),
  );
  return create(
    "li",
    { className: masteredBy ? "mastered" : "" },
    create("a", { href: `?topic=${lesson}` }, title),
    state,
  );
}

/** @param {Catalogue} catalogue */
function summary({ lessons, listings }) {
  const known = past();
  const { history } = known;
  const due = dueOf(listings, known);
  const states = Object.entries(lessons).map(([lesson, title]) => ({
    lesson,
    title,
    isDue: due.ready.includes(lesson),
    ...masteryOf(history, lesson),
  }));
  const mastered = states.filter(({ masteredBy }) => masteredBy).length;
  const misses = missed(history, listings).length;
  return [
    create(
      "p",
      {},
      create("b", {}, `${mastered} of ${states.length} lessons mastered.`),
      ` To master one, get ${RUN} new questions right in a row. Then pass its check on a later day.`,
    ),
    create("p", { hidden: isSaving(), className: "warning" }, NOT_SAVING),
    dueList(due),
    create(
      "p",
      { hidden: !misses },
      create(
        "a",
        { href: `?topic=${MISSED}`, className: "button primary" },
        `Try ${count(misses, "missed question")} again`,
      ),
    ),
    create("ul", { className: "mastery" }, ...states.map(row)),
  ];
}

/**
 * Gives a function that draws the progress afresh. `loaded` is called when a file is loaded, and `cleared` after a reset.
 * @type {(element: Element, catalogue: Catalogue, loaded: () => void, cleared: () => void) => () => void}
 */
export function masteryPanel(element, catalogue, loaded, cleared) {
  const lessons = create("div");
  const file = fileControls(loaded);

  function clear() {
    if (!confirm("Clear your progress, your mock tests and your exam date from this device? This cannot be undone."))
      return;
    reset();
    cleared();
    file.status.textContent = "Your progress is cleared.";
  }

  element.replaceChildren(
    lessons,
    ...file.nodes,
    create("p", {}, button("Reset my progress", clear, "reset no-print")),
  );
  return () => lessons.replaceChildren(...summary(catalogue));
}
