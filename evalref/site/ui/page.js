// What every page has: copy-link, print, fetching the next page ahead, and taking a correction.
import { create, say } from "./elements.js";
import { findAll, targetOf } from "./find.js";
import "./frame.js";
import "./language/links.js";
import "./language/switch.js";
import { ROOT } from "./root.js";
import { prefersHindi } from "./storage/language.js";
import { copyLink } from "./storage/send.js";

if (prefersHindi()) import("../tools/meanings/meanings.js");

document.addEventListener("click", (event) => {
  const link = targetOf(event, ".headerlink");
  if (link instanceof HTMLAnchorElement) {
    event.preventDefault();
    copyLink(link);
  }
  if (targetOf(event, ".page-tools [data-print]")) print();
});

// Older browsers do not open a <details> for a link that leads into it.
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  for (let closed; (closed = target?.closest("details:not([open])")); target?.scrollIntoView())
    closed.setAttribute("open", "");
}
addEventListener("hashchange", revealTarget);
revealTarget();

// On `pageshow` too, as Back can restore the tick.
for (const type of ["change", "pageshow"])
  addEventListener(type, () =>
    document.body.classList.toggle("with-answers", !!document.querySelector("#print-answers:checked")),
  );

addEventListener("beforeprint", () => {
  // Paper cannot be tapped, so what is folded away is opened.
  const closed = findAll(document, "article details:not([open], .option)");
  for (const details of closed) details.toggleAttribute("open", true);
  const undos = findAll(document, "[data-question]").map(boxWithHeadings);
  function restore() {
    for (const details of closed) details.removeAttribute("open");
    for (const undo of undos) undo();
  }
  addEventListener("afterprint", restore, { once: true });
});

/** Firefox keeps a heading with its question only if one box holds both. What comes back undoes it.
 * @param {Element} question */
function boxWithHeadings(question) {
  const nodes = [question];
  for (;;) {
    const above = nodes[0].previousElementSibling;
    const heading = above?.matches("summary") ? above.parentElement?.previousElementSibling : above;
    if (!heading?.matches("h2, h3, h4")) break;
    nodes.unshift(heading);
  }
  const places = nodes.map((node) => {
    const place = new Comment();
    node.replaceWith(place);
    return place;
  });
  const box = create("div", { className: "with-heading" }, ...nodes);
  places.at(-1)?.after(box);
  return () => {
    places.forEach((place, i) => place.replaceWith(nodes[i]));
    box.remove();
  };
}

// A reader who scrolls is likely to go on, so the next page can wait in the cache.
function fetchNextPage() {
  const next = document.querySelector(".md-footer__link--next");
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  if (
    !(next instanceof HTMLAnchorElement) ||
    connection?.saveData ||
    scrollY < document.body.scrollHeight / 2 - innerHeight
  )
    return;
  removeEventListener("scroll", fetchNextPage);
  document.head.append(create("link", { rel: "prefetch", href: next.href }));
}
addEventListener("scroll", fetchNextPage, { passive: true });

// This page came from the offline copy, which has since been corrected. Never reload over a pupil's work.
let isUsed = false;
for (const type of ["click", "input"]) addEventListener(type, () => (isUsed = true), true);
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data.behind) isUsed ? say("The site has changed. Reload to see it.") : location.reload();
});
// The worker cannot reach a page that the browser holds for Back, so such a page checks for itself.
const newest = async () => navigator.serviceWorker?.controller && (await caches.match(new URL("newest", ROOT)))?.text();
const openedWith = newest();
addEventListener(
  "pageshow",
  async ({ persisted }) => persisted && (await openedWith) !== (await newest()) && location.reload(),
);
