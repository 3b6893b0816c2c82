// Whether a query is in Hindi. This is all of the Hindi search that an English reader gets.

export const DEVANAGARI = /\p{sc=Deva}/u;
// No English word starts like one of these, so half a word cannot pass for Hindi.
const PLAIN =
  /\b(kya|kyu|kyo?n|kaise\b|kise|kaun|konsa|kaha|matlab|hindi|samjh|batao|nikal|galti|sutra|paribh|udaha|sh?at(i|ee)ka?t|m(u|oo)lya+n|truti|varg(i|ee)k|naitik|parishu)/i;
const SHORT = /\b(k[aie]|kab|aur|mein|antar|hain?)[ ?]| hain?$/i;

/** @param {string} query */
export const asksHindi = (query) => [DEVANAGARI, PLAIN, SHORT].some((sign) => sign.test(query));
