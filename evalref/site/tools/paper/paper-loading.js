// The result message is for a marked paper only, so its script comes with the questions and not with the cover.

let failures = 0;

/** A browser remembers a failed import, so a retry needs a new address. @returns {Promise<typeof import("./paper-message.js")>} */
export const loadMessage = () =>
  import(`./paper-message.js?${failures}`).catch((error) => {
    failures++;
    throw error;
  });

/** Fetch it without running it, for it needs the whole page. */
export function fetchMessageAhead() {
  const href = new URL(`./paper-message.js?${failures}`, import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
