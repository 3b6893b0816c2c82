// Work and scripts that the first screen does not wait for.

/** Let what is being drawn reach the screen first. @param {() => void} action */
export const afterPaint = (action) => void requestAnimationFrame(() => setTimeout(action));

/** A failure shows up when the thing is asked for. @param {() => Promise<unknown>} load */
export const soon = (load) => afterPaint(() => load().catch(() => {}));

/**
 * A browser remembers a failed import, so a retry needs a new address. `load` puts `failures` in its own.
 * @type {<T>(load: (failures: number) => Promise<T>) => () => Promise<T>}
 */
export function retrying(load) {
  let failures = 0;
  return () =>
    load(failures).catch((error) => {
      failures++;
      throw error;
    });
}
