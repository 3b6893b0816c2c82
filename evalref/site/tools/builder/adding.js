// The search for a question to add.
import { numbersOf } from "../../engine/marking/alternatives.js";
import { button, count, paragraph } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { retrying } from "../../ui/storage/later.js";
import { catalogue, load, loadPaper } from "../../ui/storage/questions.js";
import { card } from "./card.js";
import { stock } from "./stock.js";

/** @import {Listing} from "../../engine/catalogue.js" */

const AT_A_TIME = 5;
const panel = find(document, "#builder .adding");
const [status, matches] = [find(panel, "[role=status]"), find(panel, ".matches")];
/** @type {HTMLInputElement} */
const words = find(panel, "[name=words]");
/** @type {((query: string) => Listing[]) | undefined} */
let search;
/** @type {string[]} */
let inPaper = [];
let turns = 0;

const loadSearch = retrying(async (failures) => {
  const [{ matcher }, texts] = await Promise.all([import(`./matcher.js?${failures}`), load("builder-words")]);
  return (search ??= matcher(catalogue, stock, texts));
});

/** Say which of the matches the paper has. @param {string[]} ids */
export function showAdded(ids) {
  inPaper = ids;
  const numbers = numbersOf(ids);
  for (const add of findAll(matches, "[name=add]")) {
    const number = numbers.get(add.dataset.of ?? "");
    add.textContent = number ? `In the paper, as question ${number}` : "Add to the paper";
    add.setAttribute("aria-disabled", `${!!number}`);
  }
}

/** @param {(listing: Listing) => void} add */
export function startSearch(add) {
  /** @type {(query: string, from: number) => Promise<void>} */
  async function show(query, from) {
    const turn = ++turns;
    if (!from) status.textContent = "Searching…";
    try {
      const found = /** @type {Listing[]} */ ((search ?? (await loadSearch()))(query));
      const next = found.slice(from, from + AT_A_TIME);
      const questions = await loadPaper(next.map(({ id }) => id));
      if (turn !== turns) return;
      const cards = next.flatMap((listing) => {
        const question = questions.get(listing.id);
        const control = Object.assign(
          button("", () => add(listing)),
          { name: "add" },
        );
        control.dataset.of = listing.id;
        return question ? card(question, paragraph("controls", control)) : [];
      });
      const more = found.length > from + AT_A_TIME ? [button("Show more", () => show(query, from + AT_A_TIME))] : [];
      matches.replaceChildren(...[...matches.children].slice(0, from), ...cards, ...more);
      status.textContent = found.length ? `${count(found.length, "question")} found.` : "No question has those words.";
      showAdded(inPaper);
      if (from) find(cards[0], "button").focus({ preventScroll: true });
    } catch {
      status.textContent = "The search did not load. Check your connection, and search again.";
      status.scrollIntoView({ block: "nearest" });
    }
  }

  words.onfocus = () => search ?? loadSearch().catch(() => {});
  find(panel, "form").onsubmit = (event) => {
    event.preventDefault();
    if (words.value.trim()) show(words.value, 0);
  };
}
