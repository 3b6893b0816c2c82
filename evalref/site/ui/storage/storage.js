// The browser's storage. The site's path and the version are part of every key, so other sites' data is never touched.
import { ROOT } from "../root.js";

/** Storage throws when it is blocked or full, and then this gives nothing. @type {<T>(action: () => T) => T | undefined} */
export function guarded(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * The JSON values that one format keeps, by name.
 * @param {string} format Its name and version.
 */
export function storageOf(format) {
  const prefix = `${ROOT.pathname}.evalref.${format}.`;
  /** What blocked or full storage refused. It lasts until the page closes. @type {Map<string, any>} */
  const unsaved = new Map();
  const keys = () => (guarded(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  /** @type {(key: string) => [string, any]} */
  const entry = (key) => [key.slice(prefix.length), guarded(() => JSON.parse(localStorage[key]))];
  const read = () => new Map([...keys().map(entry), ...unsaved]);
  return {
    read,
    isSaving: () => unsaved.size === 0,
    /** @type {(name: string, value: unknown) => void} */
    write(name, value) {
      unsaved.set(name, value);
      guarded(() => {
        localStorage.setItem(prefix + name, JSON.stringify(value));
        unsaved.delete(name);
      });
    },
    /** @param {Pick<RegExp, "test">} names */
    forget(names) {
      for (const name of [...read().keys()].filter((name) => names.test(name))) {
        unsaved.delete(name);
        guarded(() => localStorage.removeItem(prefix + name));
      }
    },
    /** Hear of what other pages wrote. With no name, anything may have changed. @param {(name?: string) => void} changed */
    watch(changed) {
      addEventListener(
        "storage",
        ({ key }) => (key === null || key.startsWith(prefix)) && changed(key?.slice(prefix.length)),
      );
      addEventListener("pageshow", ({ persisted }) => persisted && changed());
    },
  };
}

/** A file or a chat loaded in another tab is thousands of changes, so wait for the last. @param {() => void} draw */
export function onceSettled(draw) {
  let waiting = 0;
  return () => {
    clearTimeout(waiting);
    waiting = setTimeout(draw, 50);
  };
}
