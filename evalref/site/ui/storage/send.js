// Text on its way out of the page, and in: by the clipboard, another app or a file.
import { create, say } from "../elements.js";

/** Say `done`, or else let `byHand` show the reader how to copy it.
 * @type {(text: string, done: string, byHand: () => void) => Promise<void>} */
export async function copy(text, done, byHand) {
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    byHand();
  }
}

/** @param {{href: string}} link */
export function copyLink({ href }) {
  history.replaceState(history.state, "", href);
  copy(href, "Link copied", () => say("Copy the link from the address bar"));
}

export const canShare = "share" in navigator;

/** Closing the list of apps is no failure. @type {(data: ShareData, otherwise: () => unknown) => unknown} */
export const share = (data, otherwise) =>
  canShare ? navigator.share(data).catch(({ name }) => name === "AbortError" || otherwise()) : otherwise();

/** @type {(text: string, type: string, name: string) => void} */
export const download = (text, type, name) =>
  create("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();

/** @type {(picker: HTMLInputElement, read: (file: File) => Promise<void>) => void} */
export function onFile(picker, read) {
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await read(file);
    picker.value = ""; // So that the same file can be chosen again.
  };
}
