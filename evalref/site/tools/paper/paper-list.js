// The pupil's own mock tests, newest first.
import { queryOf, shortName } from "../../engine/paper.js";
import { sittingsOf } from "../../engine/sittings.js";
import { create, dotted, link, outOf } from "../../ui/elements.js";
import { facts } from "../../ui/storage/progress.js";

/** @type {(paper: {ids: string[], title?: string}, sitting?: string | null) => URL} */
export const addressOf = (paper, sitting) =>
  new URL(queryOf(paper) + (sitting ? `&${new URLSearchParams({ sitting })}` : ""), location.href);

/** @param {import("../../engine/sittings.js").Sitting} sitting */
function row({ paper, id, code, fields }) {
  if (!code) return [];
  const total = fields.get("done")?.value;
  const unfinished = fields.has("handed") ? "Not marked yet" : "Not finished";
  const state = total ? outOf(total) : fields.has("done") ? "Finished" : unfinished;
  const words = `${fields.has("done") ? "Result of" : "Go back to"} paper ${shortName(paper)}`;
  const [ids, title, roll] = ["ids", "title", "roll"].map((field) => fields.get(field)?.value);
  return create(
    "li",
    {},
    link(addressOf({ ids, title }, id), dotted(words, title, roll && `Roll ${roll}`)),
    create("span", { className: "state" }, state),
  );
}

export function paperList() {
  const rows = sittingsOf(facts()).flatMap(row);
  const list = create("ul", { className: "papers" }, ...rows);
  return create("section", { className: "no-print", hidden: !rows.length }, create("h2", {}, "Your papers"), list);
}
