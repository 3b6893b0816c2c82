// A step's questions. The work on each is kept as a fact, so it is still there on a later visit.
import { outcomeOf } from "../../engine/question.js";
import { count, create, link, paragraph } from "../../ui/elements.js";
import { failed } from "../../ui/question/controls.js";
import { frame } from "../../ui/question/pieces.js";
import { steps } from "../../ui/question/steps.js";
import { loadMarker } from "../../ui/storage/marker.js";
import { now, record, save, saved } from "../../ui/storage/progress.js";
import { catalogue, loadPaper } from "../../ui/storage/questions.js";
import { guarded } from "../../ui/storage/storage.js";

/** @import {Question, Work} from "../../engine/question.js" */
/** @typedef {{at?: number, works: Work[], isFinished?: boolean}} Place */

/** When the route began. Cards that were right before then are asked again. */
export const since = saved("tonight:since") || now();

/** @param {string} id */
const nameOf = (id) => `tonight:work:${id}`;
/** @param {HTMLElement} node */
export const idsIn = (node) => `${node.dataset.questions}`.split(" ");

/** @param {string} id @returns {Place} */
export const placeOf = (id) => ({ works: [], ...guarded(() => JSON.parse(saved(nameOf(id)))) });

/** @type {(question: Question, label: string, place: Place, changed: () => void) => HTMLElement} */
function view(question, label, place, changed) {
  const ending = create("div", { role: "status" });

  function showEnding() {
    const { isFinished, missedPart } = outcomeOf(question, place.works);
    if (!isFinished || !missedPart) return;
    const lesson = link(`notes/${missedPart.lesson}/`, catalogue.lessons[missedPart.lesson]);
    ending.replaceChildren(paragraph("aside", "If you have time at the end, read: ", lesson));
  }

  function keep() {
    const { score, isFinished } = outcomeOf(question, place.works);
    if (score !== undefined) record(question, { at: (place.at ??= now()), score });
    save(nameOf(question.id), JSON.stringify({ ...place, isFinished }));
    showEnding();
    changed();
  }

  showEnding();
  const heading = [paragraph("question-marks", `${label} · ${count(question.marks, "mark")}`)];
  return frame(
    question,
    [...heading, create("h3", {}, question.title)],
    steps(question, place.works, since, keep),
    ending,
  );
}

/** @type {(node: HTMLElement, changed: () => void) => Promise<void>} */
export async function pose(node, changed) {
  const ids = idsIn(node);
  node.replaceChildren(paragraph("aside", "Loading…"));
  // Kept answers are marked again.
  const [questions] = await Promise.all([loadPaper(ids), loadMarker()]).catch(() => []);
  if (!questions) return node.replaceChildren(failed(() => pose(node, changed)));
  const views = [...questions.values()].map((question) => {
    const label = `Question ${ids.indexOf(question.id) + 1} of ${ids.length}`;
    try {
      return view(question, label, placeOf(question.id), changed);
    } catch {
      // The kept work does not fit: the question has been corrected since.
      return view(question, label, { works: [] }, changed);
    }
  });
  node.replaceChildren(...views);
}
