// The stock of questions, from the data that the page carries.
import { stockOf } from "../../engine/builder/stock.js";
import { find } from "../../ui/find.js";
import { catalogue } from "../../ui/storage/questions.js";

export const stock = stockOf(catalogue, JSON.parse(find(document, "#builder-traits").textContent));
