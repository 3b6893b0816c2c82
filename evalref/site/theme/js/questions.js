// Options and answers open without script. This adds announcements, self-marking and the record of results.
import { record, resultOf } from "./progress.js";
import { ROOT } from "./storage.js";

const create = (name, properties) => Object.assign(document.createElement(name), properties);
const voice = document.body.appendChild(create("p", { className: "sr-only" }));
voice.setAttribute("role", "status");

export const announce = (text) => (voice.textContent = text);

/** 2.5 is "2½". */
export const half = (marks) => (marks % 1 ? `${Math.floor(marks) || ""}½` : `${marks}`);

export const ticked = (question) =>
  [...question.querySelectorAll(".points :checked")].reduce((sum, box) => sum + Number(box.value), 0);

export function showTicked(question) {
  const words = `You get ${half(ticked(question))} out of ${question.dataset.marks}.`;
  question.querySelector(".points-total span").textContent = words;
}

function showResult(question, isRight, words) {
  question.querySelector(".question-result")?.remove();
  const className = `question-result no-print${isRight ? " right" : ""}`;
  question.querySelector(".question-marks").append(create("span", { className, textContent: words }));
}

/** Make a question answer back. It sends a "marked" event each time that it records a result. */
export function wake(question, id, lesson) {
  function mark(score) {
    record(id, lesson, score);
    showResult(question, score >= 1, score >= 1 ? "✓ Well done" : "Saved to try again");
    question.dispatchEvent(new CustomEvent("marked", { bubbles: true, detail: score }));
  }

  function markPoints() {
    showTicked(question);
    mark(ticked(question) / question.dataset.marks);
  }

  // Only the first choice counts, and only if the answer was still hidden.
  let counts = true;
  // Clicks, not toggles: printing opens every <details>.
  question.addEventListener("click", ({ target }) => {
    const opened = target.closest("details:not([open]) > summary")?.parentElement;
    if (opened?.matches(".option")) {
      announce(opened.querySelector("p").textContent);
      if (counts) mark(Number(opened.dataset.option === "right"));
    }
    if (opened?.matches(".option, .answer")) counts = false;
    if (target.closest(".points button")) {
      for (const box of question.querySelectorAll(".points input")) box.checked = false;
      markPoints();
    }
  });
  question.querySelector(".points")?.addEventListener("change", markPoints);
}

const page = location.pathname.slice(ROOT.pathname.length).replace(/\/(index\.html)?$/, "");
for (const question of document.querySelectorAll(".question")) {
  const id = `${page}/${question.dataset.question}`;
  const last = resultOf(id);
  if (last) showResult(question, last.isRight, last.isRight ? "✓ Right last time" : "Missed last time");
  wake(question, id, question.dataset.lesson || page.split("/").pop());
}
