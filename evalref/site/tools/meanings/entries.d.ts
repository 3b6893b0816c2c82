// glossary.py writes entries.js. A meaning is withheld while its English has changed.
export type Entry = { forms: string[]; isCommand: boolean; hasMeaning: boolean };
export const ENTRIES: Entry[];
