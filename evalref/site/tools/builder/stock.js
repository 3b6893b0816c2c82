// The stock of questions, from the data that the page carries.
import { stockOf } from "../../engine/builder/stock.js";
import { find } from "../../ui/find.js";
import { catalogue } from "../../ui/storage/questions.js";

/** @type {import("../../engine/builder/stock.js").Traits} */
export const traits = JSON.parse(find(document, "#builder-traits").textContent);
export const stock = stockOf(catalogue, traits);
