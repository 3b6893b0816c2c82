// What a teacher keeps on her device. It is apart from a pupil's progress, so Reset and the progress file leave it alone.
import { codeOf, titleOf } from "../../engine/paper.js";
import { storageOf } from "./storage.js";

export const teacher = storageOf("teacher.v1");

/** Note a paper that she has shared, printed or projected. @param {{ids: string[], title?: string}} paper */
export const rememberPaper = ({ ids, title = "" }) =>
  teacher.write(`paper:${codeOf(ids)}`, { title: titleOf(title), at: Date.now() });

/** Her papers, the latest first. @returns {{code: string, title: string, at: number}[]} */
export const herPapers = () =>
  [...teacher.read()]
    .filter(([name, value]) => name.startsWith("paper:") && typeof value?.title === "string")
    .map(([name, { title, at }]) => ({ code: name.slice("paper:".length), title, at }))
    .sort((a, b) => b.at - a.at);
