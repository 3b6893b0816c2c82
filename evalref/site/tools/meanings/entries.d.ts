// glossary.py writes entries.js. `hindi` is empty where a meaning is withheld.
export type Entry = { forms: string[]; isCommand: boolean; hindi: string };
export const ENTRIES: Entry[];
