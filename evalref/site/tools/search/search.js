// The results under the search box. theme/partials/search.html opens the box, and then loads this.
import { find, findAll } from "../../ui/find.js";
import { ROOT } from "../../ui/root.js";
import { prefersHindi } from "../../ui/storage/language.js";
import { retrying } from "../../ui/storage/later.js";
import { asksHindi, DEVANAGARI } from "./asks-hindi.js";
import { finder } from "./finder.js";
import { markSection } from "./marking.js";
import { marked } from "./words.js";

/** @typedef {import("./finder.js").Page} Page */

/** @type {HTMLInputElement} */
const box = find(document, "input[name=query]");
/** @type {HTMLInputElement} */
const toggle = find(document, "#__search");
const panel = find(document, ".search-panel");
const status = find(panel, ".search-status");
const list = find(panel, ".search-results");
/** @type {() => HTMLAnchorElement[]} */
const links = () => findAll(list, "[data-result]");
/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {(name: string, ...children: (Node | string)[]) => HTMLElement} */
function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/** @param {import("./finder.js").Result} result */
function card({ page, anchor, title, quote, words }) {
  const wanted = new Set(words);
  const address = new URL(page.address, ROOT);
  const isHere = address.pathname === location.pathname;
  if (words.length) address.search = `${new URLSearchParams({ mark: words.join(" ") })}`;
  address.hash = anchor;
  /** @type {(name: string, text: string) => HTMLElement} */
  const line = (name, text) =>
    Object.assign(element(name, ...marked(text, wanted)), { lang: DEVANAGARI.test(text) ? "hi" : "en" });
  const link = element("a", line("b", title), " ", line("small", anchor ? page.name : ""), " ", line("span", quote));
  link.setAttribute("href", address.href);
  link.dataset.result = "";
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    toggle.checked = false;
    if (!isHere) return;
    event.preventDefault(); // Loading the page again would lose the reader's answers.
    location.hash = anchor;
    markSection(anchor, words);
  };
  return element("li", link);
}

/** Down and Up move between the box and the results. @param {KeyboardEvent} event */
function step(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [box, ...links()];
  stops[stops.findIndex((stop) => stop === document.activeElement) + by]?.focus();
}

/** @param {string} name @returns {Promise<Page[]>} */
const fetched = async (name) => (await fetch(new URL(`search/${name}.json`, ROOT))).json();

/** @param {Page[]} pages @param {import("./finder.js").Language} [language] */
async function indexed(pages, language) {
  const all = finder(language);
  for (const page of pages) {
    await pause(0); // So that typing goes on meanwhile.
    all.add(page);
  }
  return all.build();
}

const wantsHindi = () => prefersHindi() || location.href.startsWith(`${ROOT}hi/`) || asksHindi(box.value);

/** @type {() => Promise<[typeof import("./hindi.js"), Page[]]>} */
const loadHindi = retrying((failures) =>
  Promise.all([import(`${ROOT}js/tools/search/hindi.js${failures ? `?${failures}` : ""}`), fetched("hindi")]),
);
// Asked for while the English pages are still on their way. A failure shows up in `start`.
const earlyHindi = wantsHindi() ? loadHindi() : undefined;
earlyHindi?.catch(() => {});

/** @param {Page[]} pages The sections that pupils want most. The rest follow. */
export async function start(pages) {
  const first = finder();
  pages.forEach(first.add);
  const english = { search: first.build(), isWhole: false };
  /** @type {typeof english | undefined} */
  let hindi;
  /** @type {Promise<void> | undefined} */
  let hindiArrives;
  /** @type {Promise<Page[]> | undefined} */
  let everyPage;
  let isWaiting = false;

  function show() {
    if (wantsHindi()) hindiArrives ??= addHindi();
    const { search, isWhole } = wantsHindi() ? (hindi ?? { ...english, isWhole: false }) : english;
    const focused = links().find((link) => link === document.activeElement)?.href;
    const results = search(box.value);
    list.replaceChildren(...results.map(card));
    if (focused) (links().find((link) => link.href === focused) ?? box).focus();
    const caveat = isWaiting ? " so far. The rest are waiting for the network." : " so far. Still loading…";
    const found = `${results.length || "No"} result${results.length === 1 ? "" : "s"}${isWhole ? "" : caveat}`;
    status.textContent = box.value.trim() ? found : "Type a word or a question.";
  }

  /** Try until it comes. @type {<T>(load: (tries: number) => Promise<T>) => Promise<T>} */
  async function patiently(load) {
    for (let tries = 0; ; tries++) {
      try {
        const loaded = await load(tries);
        if (tries) isWaiting = false;
        return loaded;
      } catch {
        if (!isWaiting) {
          isWaiting = true;
          show();
        }
        do await pause(2000);
        while (!toggle.checked);
      }
    }
  }

  const allPages = () => (everyPage ??= patiently(async () => [...pages, ...(await fetched("rest"))]));

  async function addHindi() {
    const [{ language, withTwins }, twins] = await patiently((tries) => (!tries && earlyHindi) || loadHindi());
    /** @type {(known: Page[], isWhole: boolean) => Promise<void>} */
    async function use(known, isWhole) {
      hindi = { search: await indexed(withTwins(known, twins), language(known)), isWhole };
      show();
    }
    if (!english.isWhole) await use(pages, false);
    allPages().then((all) => use(all, true));
  }

  box.addEventListener("input", () => {
    show();
    list.parentElement?.scrollTo(0, 0);
  });
  panel.addEventListener("keydown", step);
  panel.addEventListener("submit", () => links()[0]?.click());
  panel.addEventListener("reset", () => {
    box.value = "";
    box.focus();
    show();
  });
  show();

  await hindiArrives; // On a slow line, the rest would hold it up.
  english.search = await indexed(await allPages());
  english.isWhole = true;
  show();
}
