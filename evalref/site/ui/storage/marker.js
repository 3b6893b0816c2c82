// The marker is half of a tool's script, and no first screen needs it. So it is fetched just after.
import { retrying } from "./later.js";

/** @typedef {typeof import("../../engine/marking/marker.js")} Marker */

/** @type {Marker | undefined} */
let loaded;

export const hasMarker = () => Boolean(loaded);

/** Only once `loadMarker` has finished. */
export const marker = () => /** @type {Marker} */ (loaded);

export const loadMarker = retrying(async (failures) => {
  loaded ??= await import(`../../engine/marking/marker.js?${failures}`);
});
