import { twinOf } from "../choose.js";
import { codeOf } from "../paper.js";

/** @import {Listing} from "../catalogue.js" */

const TRAITS = /** @type {const} */ (["form", "kind", "level", "isTrap", "isTrueOrFalse"]);
/** @type {(a: Listing, b: Listing) => boolean} */
const isAsHard = (a, b) => TRAITS.every((trait) => a[trait] === b[trait]);

/**
 * A paper of twins. A question with no true twin stays, as any other would change how hard the paper is.
 * @param {string[]} ids
 * @param {import("../builder/stock.js").Stock} stock
 */
export function setB(ids, { listings, familiesOf, subjectOf, echoesOf }) {
  const [taken, seed, echoes] = [[...ids], codeOf(ids), new Set()];
  const taught = new Set(familiesOf(ids.flatMap((id) => listings.get(id)?.lesson ?? [])).flat());
  return ids.map((id) => {
    const model = listings.get(id);
    if (!model) return id;
    // A twin asks nothing of a later lesson than the paper's. If it can, it repeats no subject in set B.
    const alike = [...listings].filter(([, other]) => isAsHard(model, other) && (model.kind || taught.has(other)));
    const fresh = alike.filter(([other]) => !echoes.has(subjectOf(other)));
    const twin = (twinOf(new Map(fresh), model, taken, seed) ?? twinOf(new Map(alike), model, taken, seed))?.id ?? id;
    taken.push(twin);
    for (const subject of echoesOf(twin)) echoes.add(subject);
    return twin;
  });
}
