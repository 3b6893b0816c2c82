// Spell a word by its sound, so that the ways in which pupils write it come out the same.

/** @param {string} pairs A letter's sound follows it. @returns {[string, string][]} */
const table = (pairs) => pairs.split(" ").map((pair) => [pair[0], pair.slice(1)]);
const CONSONANTS = table(
  "कk खkh गg घgh ङn चch छch जj झjh ञn टt ठth डd ढdh णn तt थth दd धdh नn पp फf बb भbh मm यy रr लl वv शs षs सs हh",
);
// Long and short are alike.
const VOWELS = table("अa आa ऑa इi ईi उu ऊu ऋri एe ऐe ओo औo ंn ँn ः ़");
// Each takes the place of the "a" that a consonant carries.
const SIGNS = table("ाa ॉa िi ीi ुu ूu ृri ेe ैe ॅe ोo ौo ्");
const LATIN = new Map([
  ...CONSONANTS.map(([letter, sound]) => /** @type {const} */ ([letter, `${sound}a`])),
  ...SIGNS.map(([sign, sound]) => /** @type {const} */ ([sign, `<${sound}`])),
  ...VOWELS,
]);

/** @param {string} word @param {[RegExp, string][]} rules */
const rewritten = (word, rules) => rules.reduce((text, [from, to]) => text.replace(from, to), word);

/** @param {string} word */
const inLatin = (word) =>
  [...word.normalize("NFD")]
    .map((letter) => LATIN.get(letter) ?? letter)
    .join("")
    .replace(/a?<|\p{Join_C}/gu, "");

/** A Hindi word in either script: सटीकता, सटिकता, "satikta" and "sateekta" are one. @param {string} word */
export const sound = (word) =>
  rewritten(inLatin(word), [
    [/ee/g, "i"],
    [/oo/g, "u"],
    [/ai|ei/g, "e"],
    [/au/g, "o"],
    [/ph/g, "f"],
    [/sh/g, "s"],
    [/z/g, "j"],
    [/w/g, "v"],
    [/m(?=[pb])/g, "n"],
    [/(ch|\D)\1+/g, "$1"],
    [/(?!^)a/g, ""],
  ]);

/** An English word in either script, by its consonants: "precision", प्रिसीज़न and प्रेसिशन are one. @param {string} word */
export const consonants = (word) =>
  rewritten(inLatin(word), [
    [/[ts]ion/g, "san"],
    [/[cg](?=e)|c(?=[iy])|[jz]/g, "s"],
    [/ph/g, "f"],
    [/c(?!h)|q/g, "k"],
    [/x/g, "ks"],
    [/w/g, "v"],
    [/(?!^)h/g, ""],
    [/(\D)\1+/g, "$1"],
    [/^[aeiou]/, "A"],
    [/[aeiouy]/g, ""],
  ]);
