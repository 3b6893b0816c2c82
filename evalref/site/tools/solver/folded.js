// The parts that start folded. Each one's script is fetched only when it is opened, or a link asks for it.
import { find } from "../../ui/find.js";
import { retrying } from "../../ui/storage/later.js";
import { hideOrShow, working } from "./fields.js";

/**
 * @typedef {object} Part
 * @property {(isHidden: boolean) => void} draw A bundle has its own `working`, so it is told.
 * @property {() => string[][]} save
 * @property {() => void} example
 */
/** @typedef {(body: HTMLElement, address: URLSearchParams) => Part} Start Fills `body` with the address's problem. */

/** @param {string} name @param {string[]} keys @param {(tries: number) => Promise<{default: Start}>} script */
function folded(name, keys, script) {
  const part = find(document, `[data-solver="${name}"]`);
  /** @type {HTMLDetailsElement} */
  const fold = find(part, "details");
  const body = find(fold, "div");
  /** @type {Part | undefined} */
  let started;
  /** @type {Promise<unknown> | undefined} */
  let coming;
  /** @type {string[][]} Until the script comes, the address keeps what it had. */
  let linked = [];
  const loadScript = retrying(script);

  function draw() {
    started?.draw(working.hidden);
    if (!fold.open || coming) return;
    body.textContent = "Loading…";
    coming = loadScript().then(
      (module) => {
        started = module.default(body, new URLSearchParams(linked));
        fold.classList.remove("no-print");
        fold.dispatchEvent(new Event("toggle"));
      },
      () => {
        body.textContent = "This did not load. Check your connection, then close it and open it again.";
        fold.addEventListener("toggle", () => (coming = undefined), { once: true });
      },
    );
  }

  const openIfAsked = () => location.hash === `#${name}` && (fold.open = true);
  addEventListener("hashchange", openIfAsked);

  /** @param {URLSearchParams} address */
  function load(address) {
    linked = [...address].filter(([key]) => keys.includes(key));
    fold.open ||= linked.length > 0;
    openIfAsked();
  }

  const actions = { hide: hideOrShow, example: () => started?.example() };
  return { part, load, draw, save: () => started?.save() ?? linked, actions, ready: () => coming };
}

export default [
  folded("totals", ["fact"], (tries) => import(`./homework/totals.js?${tries}`)),
  folded("f1", ["precision", "recall"], (tries) => import(`./homework/f1.js?${tries}`)),
  folded("labels", ["line", "order", "first", "yes"], (tries) => import(`./homework/labels.js?${tries}`)),
  folded("classes", ["class", "cell", "down"], (tries) => import(`./homework/classes.js?${tries}`)),
];
