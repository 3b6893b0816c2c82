// "Continue" and what is due today. This runs just after the page's opening words, before
// anything below them is drawn, so nothing moves.
import { placeOf } from "../../engine/place.js";
import { dueOf } from "../../engine/today.js";
import { create, link } from "../../ui/elements.js";
import { facts, keepFresh, past } from "../../ui/storage/progress.js";
import { catalogue } from "../../ui/storage/questions.js";
import { dueList, untilExam } from "../practice/due.js";

const panel = create("section", { className: "next-step card no-print", lang: "en", "aria-label": "Your next step" });
document.currentScript?.after(panel);

function draw() {
  const known = past();
  const place = placeOf(facts(), known.history, catalogue.lessons);
  panel.hidden = !place;
  if (!place) return panel.replaceChildren();
  const go = link(place.address, "Continue", "button primary continue");
  go.append(" ", create("small", {}, place.title));
  const exam = link("practice/#your-exam-date", untilExam(known) ?? "Set your exam date");
  panel.replaceChildren(go, dueList(dueOf(catalogue.listings, known)), create("p", { className: "exam" }, exam));
}

draw();
keepFresh(draw);
