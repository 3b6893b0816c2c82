// The message that takes a marked paper's result to the teacher. The pupil sends it; the site sends nothing.
import { numbersOf } from "../../engine/marking/alternatives.js";
import { codeOf, paperName } from "../../engine/paper.js";
import { answerOf, rollOf, scoreOf } from "../../engine/results/answers.js";
import { MOST_ROLL, writeCode } from "../../engine/results/code.js";
import { button, create, dotted, outOf, paragraph, say } from "../../ui/elements.js";
import { canShare, copy, share } from "../../ui/storage/send.js";

/** @import {Marked, Question} from "../../engine/question.js" */
/**
 * This script is a bundle of its own, so the mock test hands it all that is stored.
 * @typedef {object} Paper
 * @property {string[]} ids
 * @property {string} title
 * @property {ReturnType<typeof import("../../ui/storage/sitting.js").sittingOf>} sitting
 * @property {Question[]} questions
 * @property {(question: Question) => Marked[]} marksOf
 * @property {() => Question[]} counted
 */

/** A line for people, and the code. @type {(paper: Paper, roll: number) => string[]} */
function linesOf({ ids, title, sitting, questions, marksOf, counted }, roll) {
  const counting = counted();
  const answers = [...numbersOf(ids).keys()].map((id) => {
    const question = questions.find((question) => question.id === id);
    if (!question) return { counts: false, parts: [] };
    return answerOf(question, sitting.answersTo(question), marksOf(question), counting.includes(question));
  });
  const paper = codeOf(ids);
  const handed = Number(sitting.fact("handed")?.at);
  const marked = sitting.markedAt(questions) - handed;
  return [
    dotted(paperName(paper, title), `Roll ${roll}`, outOf(scoreOf(answers))),
    writeCode({ paper, roll, sitting: sitting.number(), handed, marked, answers }),
  ];
}

/**
 * A roll number belongs to one sitting, so the next pupil on a shared phone starts with none.
 * @param {Paper} paper
 * @param {() => void} rollChanged
 * @param {() => void} sitAgain
 */
export function messageBox(paper, rollChanged, sitAgain) {
  const field = create("input", {
    "data-roll": "",
    className: "field",
    inputMode: "numeric",
    autocomplete: "off",
    value: paper.sitting.fact("roll")?.value ?? "",
  });
  const refusal = create("p", { className: "fault", role: "alert" });
  const message = create("p", { className: "tinted", "data-result-message": "" });
  let text = "";
  const copyText = () =>
    copy(text, "Copied. Paste it in a message to your teacher.", () => {
      getSelection()?.selectAllChildren(message);
      say("Copy the selected message, and send it.");
    });
  const ready = create(
    "div",
    {},
    message,
    paragraph(
      "actions",
      canShare && button("Share", () => share({ text }, copyText), "primary next"),
      button("Copy", copyText, canShare ? "" : "primary next"),
      button("Next pupil", sitAgain),
    ),
    paragraph(
      "aside",
      "This site sends nothing: you send the message yourself. It holds your marks, options and slips, but not your name or your words. ",
      "If you share this phone, send it and then tap Next pupil.",
    ),
  );
  function update() {
    const roll = rollOf(field.value);
    const isRefused = !roll && Boolean(field.value.trim());
    field.setAttribute("aria-invalid", `${isRefused}`);
    refusal.textContent = isRefused ? `Type your roll number in class, in digits, from 1 to ${MOST_ROLL}.` : "";
    ready.hidden = !roll;
    const [line, code] = roll ? linesOf(paper, roll) : [];
    text = `${line}\n${code}`;
    message.replaceChildren(...(roll ? [`${line}\n`, create("samp", {}, code)] : []));
  }
  field.oninput = () => {
    paper.sitting.set("roll", `${rollOf(field.value) ?? ""}`);
    update();
    rollChanged();
  };
  const words = create(
    "span",
    {},
    create("b", {}, "For your teacher?"),
    " ",
    create("small", {}, "Type your roll number."),
  );
  const label = create("label", { className: "roll short-field" }, words, field);
  return { node: create("section", { className: "card sending no-print" }, label, refusal, ready), update };
}
