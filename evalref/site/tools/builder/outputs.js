// The ways to hand a paper out, and the papers that she has handed out before.
import { idsOf, paperName, queryOf } from "../../engine/paper.js";
import { button, create, link, paragraph, say } from "../../ui/elements.js";
import { find, findAll } from "../../ui/find.js";
import { holdTaps } from "../../ui/question/controls.js";
import { ROOT } from "../../ui/root.js";
import { canShare, copy, share } from "../../ui/storage/send.js";
import { herPapers, rememberPaper, teacher } from "../../ui/storage/teacher.js";
import { stock } from "./stock.js";

const ways = find(document, "#builder .ways");
const earlier = find(document, "#builder .earlier");
const fold = /** @type {HTMLDetailsElement} */ (earlier.parentElement);
/** @type {HTMLInputElement} */
const address = find(ways, "[name=link]");
/** @type {HTMLAnchorElement[]} */
const views = findAll(ways, "[data-view]");
const send = find(ways, "[name=send]");
let paper = { ids: /** @type {string[]} */ ([]), title: "" };

const forPupils = () => `${ROOT}practice/mock-test/${queryOf(paper)}`;

/** @param {typeof paper} shown */
export function showOutputs(shown) {
  paper = shown;
  ways.hidden = !paper.ids.length;
  address.value = forPupils();
  for (const view of views) view.href = ROOT + `${view.dataset.view}${view.matches(".button") ? queryOf(paper) : ""}`;
}

function remember() {
  rememberPaper(paper);
  showEarlier();
}

const copyAddress = () =>
  copy(forPupils(), "Pupils’ link copied", () => {
    address.focus();
    address.scrollIntoView({ block: "center" });
    say("Copy the link from its box");
  });

/** @param {{code: string, title: string, at: number}} kept */
function row({ code, title, at }) {
  const ids = idsOf(code, stock.listings);
  if (!ids) return undefined;
  const number = paperName(code);
  const day = new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const forget = button("Forget", () => {
    holdTaps();
    teacher.forget(new RegExp(`^paper:${code}$`));
    showEarlier();
    find(fold, "summary").focus({ preventScroll: true });
  });
  forget.setAttribute("aria-label", `Forget ${title || number}`);
  const open = link(`teachers/paper/${queryOf({ ids, title })}`, title || number);
  return paragraph("", create("span", {}, open, create("small", {}, title && `${number} · `, day)), forget);
}

function showEarlier() {
  if (!fold.open) return;
  const rows = herPapers().flatMap((kept) => row(kept) ?? []);
  const note = teacher.isSaving()
    ? "A paper is listed here, on this device, once you send, print or project it."
    : "This browser is not saving your papers. Keep this page’s address to open this one again.";
  earlier.replaceChildren(...rows, paragraph("aside", note));
}

if (!canShare) send.textContent = "Copy link";
send.onclick = () => {
  remember();
  share({ text: paper.title, url: forPupils() }, copyAddress);
};
address.onfocus = address.onclick = () => address.select();
address.oncopy = remember;
for (const view of views) view.onclick = view.onauxclick = remember;
fold.ontoggle = showEarlier;
teacher.watch(showEarlier);
showEarlier();
