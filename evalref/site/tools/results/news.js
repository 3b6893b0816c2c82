// What the teacher is told about a chat that she has pasted.
import { grouped } from "../../engine/results/register.js";
import { count, create } from "../../ui/elements.js";
import { rollsText } from "./words.js";

const ADVICE = {
  cut: ["cut short or broken across lines", "Tap Read more before you copy, or export the chat, or ask for it again."],
  damaged: ["damaged", "Ask for it again."],
  newer: ["from a newer version of this site", "Go online, reload this page and paste again."],
};

export const NO_CODES = "No result code was found. A pupil gets one by typing a roll number on the marked paper.";

/**
 * A line for each kind of fault, with the rolls that are known.
 * @param {import("../../engine/results/code.js").Fault[]} faults
 */
export const faultLines = (faults) =>
  [...grouped(faults, ({ fault }) => fault)].map(([fault, found]) => {
    const rolls = [...new Set(found.flatMap(({ roll }) => roll ?? []))].sort((a, b) => a - b);
    const [what, advice] = ADVICE[fault];
    const others = found.some(({ roll }) => !roll) ? ", and more" : "";
    const whose = rolls.length ? ` (${rollsText(rolls)}${others})` : "";
    const words = `Not read: ${count(found.length, "code")} ${what}${whose}. ${advice}`;
    return create("p", { className: "warning", "data-fault": fault, "data-count": found.length }, words);
  });

/** @type {(added: number, repeats: number, papers: number, name: string) => HTMLElement} */
export function addedLine(added, repeats, papers, name) {
  const words = [
    added
      ? `Added ${count(added, "result")}${papers > 1 ? ` for ${papers} papers` : ""} to ${name}.`
      : `Nothing new for ${name}.`,
    repeats && `${repeats} ${repeats > 1 ? "were" : "was"} here already.`,
  ];
  return create("p", { "data-added": added, "data-repeats": repeats }, words.filter(Boolean).join(" "));
}
