// From a printed code to that sheet's key. It is fetched when the box is first used.
import { codeOf, idsOf, paperName } from "../../engine/paper.js";
import { keyCodeOf, readKeyCode } from "../../engine/sheets/key-code.js";
import { setB } from "../../engine/sheets/set-b.js";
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
export const suggestions = () =>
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
          new Option(`${paperName(codeOf(ids), `Set ${letter}`)} ${title}`, keyCodeOf({ letter, ids }, catalogue)),
      );
    });

/** Opens the key, or says why it cannot. @param {string} typed */
export function openKey(typed) {
  const printed = readKeyCode(typed, catalogue);
  if (!printed) return /^\W*(set|paper|sheet|\d+\W*$)/i.test(typed) ? NUMBER_ONLY : MISTYPED;
  location.assign(`?${queryFrom({ ...addressOf(printed), view: "key" })}#key`);
  return "";
}
