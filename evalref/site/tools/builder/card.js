// A question as a teacher reads it: all that pupils see, with the answer in a fold.
import { boxAnswers, isWritten, letterOf, rightOf, withLetters } from "../../engine/question.js";
import { count, create, html, paragraph } from "../../ui/elements.js";
import { folded, frame, optionLabel, promptOf, workingOf } from "../../ui/question/pieces.js";
import { catalogue } from "../../ui/storage/questions.js";

/** @import {Part, Question} from "../../engine/question.js" */

/** @param {Part} part */
const asked = (part) => [
  promptOf(part),
  ...part.options.map((option, position) => html("listed", optionLabel(option, position), "p")),
  !part.classes &&
    part.boxes[0]?.label &&
    paragraph("aside", `To fill in: ${part.boxes.map(({ label }) => label).join(", ")}`),
];

/** @type {(part: Part, letter: string) => HTMLElement} */
function answer(part, letter) {
  const right = rightOf(part);
  return create(
    "div",
    { className: "part" },
    (letter || part.boxes.length) && paragraph("prompt", letter, boxAnswers(part)),
    right >= 0 && html("listed", optionLabel(part.options[right], right), "p"),
    right >= 0 && html("", part.options[right].why, "p"),
    workingOf(part),
    isWritten(part) && paragraph("prompt", "Marking points"),
    isWritten(part) &&
      create("ul", {}, ...part.points.map(({ text, marks }) => html("", `${text} (${count(marks, "mark")})`, "li"))),
  );
}

/** @type {(question: Question, controls: HTMLElement) => HTMLElement} */
export function card(question, controls) {
  const { title, marks, lesson, parts } = question;
  return frame(
    question,
    [
      controls,
      create("h3", {}, title),
      paragraph("question-marks", `${count(marks, "mark")} · ${catalogue.lessons[lesson]}`),
    ],
    ...withLetters(parts).flatMap(asked),
    folded("Answer", ...parts.map((part, n) => answer(part, parts.length > 1 ? `${letterOf(n)} ` : ""))),
  );
}
