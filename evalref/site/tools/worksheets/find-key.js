// The box that takes a printed code, and opens that sheet's key.
import { codeOf, idsOf, shortName } from "../../engine/paper.js";
import { keyCodeOf, readKeyCode } from "../../engine/sheets/key-code.js";
import { setB } from "../../engine/sheets/set-b.js";
import { find } from "../../ui/find.js";
import { catalogue } from "../../ui/storage/questions.js";
import { herPapers } from "../../ui/storage/teacher.js";
import { stock } from "../builder/stock.js";
import { queryFrom } from "./form.js";

const SUGGESTED = 10;
const MISTYPED =
  "That is not a key code. Check each group against the top of the sheet, as one character may be wrong or missing.";
const NUMBER_ONLY =
  "A number alone does not say which questions were printed. Type the key code at the top of the sheet. If it has none, open the address that you saved.";

/** @param {import("../../engine/sheets/key-code.js").Printed} printed */
function addressOf(printed) {
  const code = printed.ids.length ? codeOf(printed.ids) : undefined;
  if ("sheet" in printed) return { ...printed.choices, only: printed.sheet, added: code };
  const title = herPapers().find((paper) => paper.code === code)?.title || undefined;
  return { title, [printed.letter === "A" ? "paper" : "b"]: code, sets: printed.letter };
}

/** The codes of her latest papers, to pick from, as a paper's code is long to type. */
const suggestions = () =>
  herPapers()
    .slice(0, SUGGESTED)
    .flatMap(({ code, title }) => {
      const a = idsOf(code, catalogue.listings);
      if (!a) return [];
      return /** @type {const} */ ([
        ["A", a],
        ["B", setB(a, stock)],
      ]).map(
        ([letter, ids]) =>
          new Option(`Set ${letter} · Paper ${shortName(codeOf(ids))} ${title}`, keyCodeOf({ letter, ids }, catalogue)),
      );
    });

export function wireFinder() {
  const finder = find(document, "#maker .finder");
  const input = /** @type {HTMLInputElement} */ (find(finder, "input"));
  /** @param {string} words */
  function reply(words) {
    input.setAttribute("aria-invalid", `${!!words}`);
    find(finder, "[role=alert]").textContent = words;
  }
  input.onfocus = () => find(finder, "datalist").replaceChildren(...suggestions());
  input.oninput = () => reply("");
  finder.onsubmit = (event) => {
    event.preventDefault();
    const printed = readKeyCode(input.value, catalogue);
    if (printed) location.assign(`?${queryFrom({ ...addressOf(printed), view: "key" })}#key`);
    else reply(/^\W*(set|paper|sheet|\d+\W*$)/i.test(input.value) ? NUMBER_ONLY : MISTYPED);
  };
}
