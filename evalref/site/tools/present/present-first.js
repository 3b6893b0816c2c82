// Asks for the questions that present.js is about to show, and keeps the site's frame from flashing up first.
import { idsOf } from "../../engine/paper.js";
import { catalogue, fetchAhead } from "../../ui/storage/questions.js";

const asked = new URLSearchParams(location.search);

document.documentElement.toggleAttribute("data-projecting", asked.has("paper") || asked.has("lesson"));
fetchAhead(idsOf(asked.get("paper") ?? "", catalogue.listings) ?? []);
