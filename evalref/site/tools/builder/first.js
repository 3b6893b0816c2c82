// Puts a paper in the address if it has none, and asks for the questions that builder.js is about to show.
import { compose, usualWish } from "../../engine/builder/compose.js";
import { idsOf, queryOf } from "../../engine/paper.js";
import { fetchAhead, LUCK } from "../../ui/storage/questions.js";
import { stock } from "./stock.js";

const asked = new URLSearchParams(location.search);
const code = asked.get("paper");
const wish = usualWish(stock);
const ids = code === null ? compose(stock, wish, LUCK) : (idsOf(code, stock.listings) ?? []);

// A link that was cut within its title has lost its paper, and must not get another under that title.
if (code === null && !asked.has("title")) history.replaceState({ wish }, "", queryOf({ ids }) + location.hash);
fetchAhead(ids);
