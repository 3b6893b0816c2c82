// A paper from a link, as sets A and B.
import { codeOf, idsOf, paperName, queryOf, titleOf } from "../../engine/paper.js";
import { keyCodeOf } from "../../engine/sheets/key-code.js";
import { count } from "../../ui/elements.js";
import { find } from "../../ui/find.js";
import { ROOT } from "../../ui/root.js";
import { catalogue } from "../../ui/storage/questions.js";
import { rememberPaper } from "../../ui/storage/teacher.js";
import { address, DAMAGED, field, form, queryFrom, readFields } from "./form.js";

const { listings } = catalogue;

/** The address has set A as `paper`, and set B as `b`, which first.js draws. A key that was found for set B has only `b`. @returns {import("./form.js").Source} */
export function ofPaper() {
  const title = titleOf(address.get("title"));
  const [a, b] = ["paper", "b"].map((name) => idsOf(address.get(name) ?? "", listings));
  const sets = /** @type {const} */ ([
    ["A", a],
    ["B", b],
  ]).flatMap(([letter, ids]) => (ids ? { letter, ids } : []));
  const paper = sets.length ? { ids: sets[0].ids, title } : undefined;
  field("view").value = "test";
  const faults = readFields(["view", "sets"]);
  if ((address.has("paper") && !a) || !b) faults.push(DAMAGED);
  find(form, ".sets").hidden = sets.length < 2;
  const edit = find(form, ".edit");
  edit.setAttribute("href", `${new URL(`teachers/paper/${paper ? queryOf(paper) : ""}`, ROOT)}`);
  const same = (a && b && a.filter((id, i) => listings.has(id) && id === b[i]).length) || 0;

  function now() {
    const shown = sets.filter(({ letter }) => sets.length < 2 || field("sets").value.includes(letter));
    const sheets = shown.map((set) => ({
      ids: set.ids,
      title,
      label: paperName(codeOf(set.ids), `Set ${set.letter}`),
      code: keyCodeOf(set, catalogue),
      isTest: true,
    }));
    const note = `${count(same, "question")} ${same > 1 ? "have" : "has"} no equally hard twin, so both sets have ${same > 1 ? "them" : "it"}.`;
    return {
      sheets,
      name: shown.length > 1 ? "Sets A and B" : `Set ${shown[0]?.letter}`,
      notes: [same && shown.length > 1 && note],
    };
  }

  // A code that cannot be read stays as it came.
  const codes = { paper: address.get("paper") ?? undefined, b: address.get("b") ?? undefined };
  const query = () =>
    `?${queryFrom({ title: title || undefined, ...codes, sets: field("sets").value, view: field("view").value })}`;

  return { faults, now, query, printing: () => paper && rememberPaper(paper) };
}
