// For a reader of Hindi, a link to a page that has a twin leads to the twin.
// Links are turned as they are used, so this holds for those that tools draw later. No page redirects, so Back works.
import { targetOf } from "../find.js";
import { ROOT } from "../root.js";
import { readsHindi } from "../storage/language.js";
import { TWINS } from "./twins.js";

/** Back can show this page again after the choice has changed. @type {WeakMap<Element, string>} */
const turned = new WeakMap();

/** @param {Event} event */
function turn(event) {
  const link = targetOf(event, "a[href]:not([hreflang])");
  if (!(link instanceof HTMLAnchorElement) || link.host !== location.host || link.pathname === location.pathname)
    return;
  const address = turned.get(link) ?? TWINS.find((twin) => ROOT.pathname + twin === link.pathname);
  if (address === undefined) return;
  turned.set(link, address);
  link.pathname = ROOT.pathname + (readsHindi() ? "hi/" : "") + address;
}

for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, turn, true);
