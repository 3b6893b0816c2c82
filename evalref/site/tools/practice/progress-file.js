// Saving progress to a file, and loading one.
import { button, count, create } from "../../ui/elements.js";
import { fromFile, toFile } from "../../engine/facts.js";
import { historyOf } from "../../engine/history.js";
import { facts, isSaving, merge } from "../../ui/storage/progress.js";
import { sittingsOf } from "../../engine/sittings.js";
import { download, onFile } from "../../ui/storage/send.js";

// Twice what a browser will store.
const MOST_MEGABYTES = 10;

const save = () => download(toFile(facts()), "application/json", "evalref-progress.json");

/** Gives the words that say what happened. @param {File} file */
async function load(file) {
  const read =
    file.size > MOST_MEGABYTES * 1e6
      ? { fault: `It is over ${MOST_MEGABYTES} MB, which is too big for a progress file.` }
      : await file.text().then(fromFile, () => ({ fault: "This device could not read it." }));
  if ("fault" in read) return `“${file.name}” was not loaded. ${read.fault} Your progress here has not changed.`;
  const gained = merge(read.facts);
  const tries = historyOf(gained).filter(({ score }) => score !== null).length;
  // Asking to sit a paper again is not yet a mock test.
  const papers = sittingsOf(gained).filter(({ fields }) =>
    [...fields.keys()].some((field) => field !== "again"),
  ).length;
  if (!isSaving()) return "Loaded for this page only, because this browser is not saving your work. Keep the file.";
  if (!tries && !papers && gained.size)
    return "Loaded. That file had no answers or mock tests that were not here already.";
  if (!tries && !papers) return "That file has no answers or mock tests that are not here already.";
  return `Loaded ${count(tries, "answer")} and ${count(papers, "mock test")}, and added them to your progress here.`;
}

/** @param {() => void} loaded */
export function fileControls(loaded) {
  const status = create("p", { role: "status", className: "file-status" });
  const picker = create("input", { type: "file", hidden: true });
  onFile(picker, async (file) => {
    status.textContent = "Loading…";
    const words = await load(file);
    loaded();
    status.textContent = words;
  });
  const buttons = [button("Save to a file", save), button("Load a file", () => picker.click())];
  return { status, nodes: [create("p", { className: "actions no-print" }, ...buttons, picker), status] };
}
