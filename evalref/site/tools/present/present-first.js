// Asks for the questions or the pictures that present.js is about to show, and keeps the site's frame from flashing up first.
import { idsOf } from "../../engine/paper.js";
import { catalogue, fetchAhead, load } from "../../ui/storage/questions.js";

const asked = new URLSearchParams(location.search);
const lesson = asked.get("lesson") ?? "";

document.documentElement.toggleAttribute("data-projecting", asked.has("paper") || asked.has("lesson"));
fetchAhead(idsOf(asked.get("paper") ?? "", catalogue.listings) ?? []);
if (Object.hasOwn(catalogue.lessons, lesson)) load(`pictures/${lesson}`).catch(() => {});
