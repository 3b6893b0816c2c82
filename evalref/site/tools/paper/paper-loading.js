// The result message is for a marked paper only, so its script comes with the questions and not with the cover.
import { retrying } from "../../ui/storage/later.js";

/** @type {() => Promise<typeof import("./paper-message.js")>} */
export const loadMessage = retrying((failures) => import(`./paper-message.js?${failures}`));

/** Fetch it without running it, for it needs the whole page. */
export function fetchMessageAhead() {
  const href = new URL("./paper-message.js?0", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
