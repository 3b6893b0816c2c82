import { find } from "../../ui/find.js";

/** The builder's data, which the page carries. @type {import("../../engine/builder/stock.js").Traits} */
export const traits = JSON.parse(find(document, "#builder-traits").textContent);
