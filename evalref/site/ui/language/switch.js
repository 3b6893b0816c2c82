// The switch is a plain link. This remembers the choice, and carries the reader's place to the twin.
import { find, findAll } from "../find.js";
import { chooseLanguage, chosenLanguage } from "../storage/language.js";
import { guarded } from "../storage/storage.js";

const KEY = "evalref.place";
const folds = () => findAll(document, "article .fold");
const headings = () =>
  findAll(document, "article :is(h2, h3)[id]").filter((h) => h.offsetParent && !h.closest("details:not([open])"));
/** How far below the line that is being read, which is just under the header. @param {Element} node */
const depth = (node) => node.getBoundingClientRect().top - 2 * find(document, ".md-header").offsetHeight;

/** From this heading to the next. @param {HTMLElement} heading */
function heightOf(heading) {
  const all = headings();
  return depth(all[all.indexOf(heading) + 1] ?? find(document, ".page-tools")) - depth(heading);
}

/** @param {HTMLAnchorElement} link */
function leave(link) {
  chooseLanguage(link.hreflang);
  const passed = headings().filter((heading) => depth(heading) < 0);
  // The night-before route finds its own place within a step.
  const step = document.querySelector(".step.current h2");
  const heading = step ? undefined : passed.at(-1);
  const anchor = (step ?? heading)?.id;
  link.href = link.pathname + (anchor ? `#${anchor}` : "");
  const open = folds().map((fold) => fold.hasAttribute("open"));
  const share = heading && -depth(heading) / heightOf(heading);
  // Without storage, the anchor still leads to the section.
  guarded(() => sessionStorage.setItem(KEY, JSON.stringify({ to: link.href, open, share })));
}

function arrive() {
  /** @type {{to: string, open: boolean[], share?: number} | undefined} */
  const place = guarded(() => JSON.parse(sessionStorage[KEY]));
  guarded(() => sessionStorage.removeItem(KEY));
  if (place?.to !== location.href) return;
  folds().forEach((fold, i) => fold.toggleAttribute("open", place.open[i] === true));
  const { share } = place;
  const heading = document.getElementById(location.hash.slice(1));
  // Once loaded, as until then the browser keeps going back to the anchor.
  if (heading && share) addEventListener("load", () => scrollBy(0, depth(heading) + share * heightOf(heading)));
}

const link = document.querySelector(".switch");
if (link instanceof HTMLAnchorElement) {
  if (document.documentElement.lang === "hi" && !chosenLanguage()) chooseLanguage("hi");
  link.onclick = () => leave(link);
  arrive();
}
