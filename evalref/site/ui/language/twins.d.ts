// tools/switch/pairs.py generates this module.

/** The address of each English page that has a Hindi twin. */
export const TWINS: string[];
