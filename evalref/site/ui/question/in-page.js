// Options and answers open without script. This adds announcements, self-marking and the record of results.
import { isMiss, resultsOf } from "../../engine/history.js";
import { create } from "../elements.js";
import { find, findAll } from "../find.js";
import { ROOT } from "../root.js";
import { attempts, now, opened, record } from "../storage/progress.js";
import { onChoice } from "./choices.js";
import { onCheck, onTicks, recount } from "./written/ticks.js";

/** @type {(node: HTMLElement, question: {id: string, lesson: string}, last?: import("../../engine/history.js").Attempt) => void} */
function wake(node, question, last) {
  const label = find(node, ".question-marks").appendChild(create("span"));
  /** @type {(isRight: boolean, textContent: string) => unknown} */
  const show = (isRight, textContent) =>
    Object.assign(label, { className: `question-result no-print${isRight ? " right" : ""}`, textContent });
  // A visit makes one attempt, at the first choice or the first look at the answer.
  let at = 0;

  /** @param {number | null} score */
  function mark(score) {
    record(question, { at: (at ||= now()), score });
    if (score === null) return;
    if (score < 1) show(false, "One to try again");
    else if (attempts().find((attempt) => attempt.at === at && attempt.id === question.id)?.isCopied)
      show(false, "Just seen, so not counted");
    else show(true, "✓ Well done");
  }

  if (last) show(!isMiss(last), isMiss(last) ? "Missed last time" : "✓ Right last time");
  find(node, ".answer > summary").onclick = () => void (at || mark(null));
  onChoice(node, (isRight) => at || mark(Number(isRight)));
  /** @type {HTMLElement | null} */
  const points = node.querySelector(".points");
  if (!points) return;
  const box = node.querySelector(".written");
  const words = () => box?.querySelector("textarea")?.value ?? "";
  onTicks(points, words, (_, share) => mark(share));
  if (box)
    onCheck(box, points, words, () => node.querySelector(".answer[open]") || find(node, ".answer > summary").click());
  // After Back, the browser puts the ticks back, and sends no event for them.
  addEventListener("pageshow", () => setTimeout(() => points.querySelector(":checked") && recount(points, words)));
}

// A Hindi twin keeps the same facts as its English page.
const page = location.pathname.slice(ROOT.pathname.length).replace(/^hi\/|\/(index\.html)?$/g, "");
if (page.startsWith("notes/")) opened(page.slice("notes/".length));
const results = resultsOf(attempts());
for (const node of findAll(document, "[data-question]")) {
  const id = `${page}/${node.dataset.question}`;
  wake(node, { id, lesson: node.dataset.lesson || page.slice(page.lastIndexOf("/") + 1) }, results.get(id));
}
