// Loaded only for a pupil who chose Hindi: tap a term or a command word for its meaning.
import { button, create, paragraph } from "../../ui/elements.js";
import { find, targetOf } from "../../ui/find.js";
import { ROOT } from "../../ui/root.js";
import { ENTRIES } from "./entries.js";
import { TERM, underline } from "./underline.js";

const article = find(document, "article");
// Focus stays on the word, so a screen reader hears the meaning from here.
const panel = create("div", { className: "meaning md-typeset no-print", lang: "hi", role: "status" });
/** @type {HTMLElement | null} */
let opened = null;
/** @type {Promise<Record<string, string>> | undefined} */
let meanings;

/** @param {string} title */
async function meaningOf(title) {
  meanings ??= fetch(new URL("data/hi/meanings.json", ROOT)).then((response) => response.json());
  const all = await meanings.catch(() => (meanings = undefined));
  return all?.[title] || "मतलब नहीं खुला। नेटवर्क देखिए, फिर शब्द को दोबारा छुइए।";
}

/** With no term, close the meaning. @param {HTMLElement | null} term */
async function show(term) {
  opened?.removeAttribute("data-open");
  opened = term;
  if (!term) return panel.replaceChildren();
  term.toggleAttribute("data-open", true);
  const { forms } = ENTRIES[Number(term.dataset.entry)];
  const title = create("strong", { lang: "en" }, forms[0]);
  const meaning = paragraph("", "…");
  panel.replaceChildren(title, button("बंद करें", close), meaning);
  meaning.textContent = await meaningOf(forms[0]);
  if (opened !== term) return;
  // It must not cover its own word.
  panel.classList.toggle("above", term.getBoundingClientRect().bottom > innerHeight - panel.offsetHeight - 16);
}

function close() {
  opened?.focus({ preventScroll: true });
  show(null);
}

/** @param {Event} event */
function toggle(event) {
  const term = targetOf(event, `.md-content ${TERM}`);
  if (!term) return targetOf(event, ".meaning") || show(null);
  event.preventDefault();
  event.stopPropagation();
  show(term === opened ? null : term);
}

function start() {
  document.body.append(panel);
  addEventListener("click", toggle, true);
  addEventListener("focusin", (event) => event.target === opened || targetOf(event, ".meaning") || show(null));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    if (["Enter", " "].includes(event.key) && targetOf(event, TERM)) toggle(event);
  });
  underline([article]);
  // The tools draw their questions later.
  const observer = new MutationObserver((changes) => {
    if (opened && !opened.isConnected) show(null);
    underline(changes.map(({ target }) => /** @type {Element} */ (target)));
    observer.takeRecords();
  });
  observer.observe(article, { childList: true, subtree: true });
}

const href = new URL("css/tools/meanings/meanings.css", ROOT);
document.head.append(create("link", { rel: "stylesheet", href, onload: start }));
