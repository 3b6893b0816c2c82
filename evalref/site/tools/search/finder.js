// Rank the site's sections for a query. lunr stems and scores; this adds what a pupil means.
import { lunr } from "./lunr.js";
import { speller } from "./spelling.js";
import { best, wordsOf } from "./words.js";

/**
 * @typedef {object} Page As index.py writes it.
 * @property {string} address
 * @property {string} name
 * @property {number} weight
 * @property {boolean} [defines]
 * @property {string} [summary]
 * @property {[anchor: string, title: string, text: string, keywords: string, unseen?: string][]} sections
 */
/**
 * @typedef {object} Language A second one, beside English.
 * @property {(word: string) => string} root The word that all spellings of this one stand for.
 * @property {(query: string, uses: (words: string[]) => number) => string} respell
 */
/** @typedef {{page: Page, anchor: string, title: string, text: string, keywords: string, stems: string}} Section */
/** @typedef {{page: Page, anchor: string, title: string, quote: string, words: string[]}} Result */

const FIELDS = { title: 4, keywords: 3, page: 2, text: 1 };
const SHOWN = 12;
const QUOTE_LENGTH = 170;
// These make a question of a topic, and say nothing about which topic.
const ASKING = new Set(
  wordsOf("define definition describe difference between vs v s explain meaning meant please tell give"),
);

/** @param {Language} [language] */
function stemmer(language) {
  /** @type {Map<string, {root: string, stem: string}>} */
  const met = new Map();
  /** @param {string} word */
  function read(word) {
    let found = met.get(word);
    if (!found) {
      const root = language?.root(word) ?? word;
      met.set(word, (found = { root, stem: `${lunr.stemmer(new lunr.Token(root))}` }));
    }
    return found;
  }
  /** @param {string} word */
  const stem = (word) => read(word).stem;
  /** @param {string[]} words */
  const topic = (words) => words.filter((word) => lunr.stopWordFilter(read(word).root) && !ASKING.has(word));
  /** Stems as text, in which `includes` finds whole words and phrases. @param {string[]} words */
  const phrase = (words) => ` ${words.map(stem).join(" ")} `;
  return { stem, topic, phrase };
}

/** Whole sentences only, as part of a sum can be false. @type {(text: string, hits: (text: string) => number) => string} */
function quote(text, hits) {
  const sentences = (best(text.split("\n"), hits) ?? "")
    .replace(/([.?!]”?(?= [A-Z“\p{Lo}])|।”?) /gu, "$1\n")
    .split("\n");
  if (sentences.join(" ").length > QUOTE_LENGTH) sentences.splice(0, sentences.indexOf(best(sentences, hits) ?? ""));
  while (sentences.length > 1 && sentences.join(" ").length > QUOTE_LENGTH) sentences.pop();
  return sentences.join(" ");
}

/** @type {(section: Section, terms: string[], stem: (word: string) => string) => Result} */
function result({ page, anchor, title, text }, terms, stem) {
  /** @param {string} passage */
  const matches = (passage) => wordsOf(passage).filter((word) => terms.includes(stem(word)));
  // The quote is for the words that the title lacks.
  const inTitle = matches(title).map(stem);
  const lacking = terms.filter((term) => !inTitle.includes(term));
  /** @param {string} passage */
  function hits(passage) {
    const found = matches(passage).map(stem);
    return (lacking.length ? lacking : terms).filter((term) => found.includes(term)).length;
  }
  const isSummed = !anchor && page.summary && !(lacking.length && hits(text));
  const quoted = isSummed ? `${page.summary}` : quote(text, page.defines && !lacking.length ? () => 0 : hits);
  return { page, anchor, title, quote: quoted, words: [...new Set(matches(`${title}\n${quoted}\n${text}`))] };
}

/** `add` pages, and then `build` the function that searches them. Add none after that. @param {Language} [language] */
export function finder(language) {
  const { stem, topic, phrase } = stemmer(language);
  /** @param {string} text */
  const topicOf = (text) => phrase(topic(wordsOf(text)));
  const builder = new lunr.Builder();
  builder.tokenizer = (terms) => terms; // And no trimmer: lunr's would erase Devanagari.
  for (const [name, boost] of Object.entries(FIELDS)) builder.field(name, { boost });
  /** @type {Section[]} */
  const sections = [];
  /** @type {Set<string>} */
  const vocabulary = new Set(ASKING);
  /** How much the site uses each stem. Pages for adults count for little. */
  const usage = new Map([...ASKING].map((word) => [stem(word), 1]));

  /** @param {Page} page */
  function add(page) {
    for (const [anchor, title, text, keywords, unseen = ""] of page.sections) {
      // A glossary entry is not about the word "glossary".
      const fields = [title, keywords, page.defines ? "" : page.name, `${text}\n${unseen}`].map(wordsOf);
      for (const word of new Set(fields.flat())) {
        vocabulary.add(word);
        usage.set(stem(word), (usage.get(stem(word)) ?? 0) + page.weight ** 2);
      }
      const terms = Object.keys(FIELDS).map((name, at) => [name, topic(fields[at]).map(stem)]);
      builder.add({ id: sections.length, ...Object.fromEntries(terms) });
      sections.push({ page, anchor, title, text, keywords, stems: fields.map(phrase).join("|") });
    }
  }

  /** @param {string[]} words */
  function uses(words) {
    if (words.length === 1) return usage.get(stem(words[0])) ?? 0;
    const wanted = phrase(words);
    return sections.reduce((sum, { stems, page }) => sum + (stems.includes(wanted) ? page.weight ** 2 : 0), 0);
  }

  function build(most = SHOWN) {
    const index = builder.build();
    const read = speller([...vocabulary], uses);

    /** @param {string} query @returns {Result[]} */
    return (query) => {
      const plain = query.replace(/(\bdo(?:es)? .+) means?\W*$/i, "$1");
      const said = read(language?.respell(plain, uses) ?? plain);
      const words = topic(said).filter((word) => uses([word]));
      const terms = [...new Set(words.map(stem))];
      if (!terms.length) return [];
      const [asked, whole] = [phrase(words), phrase(said)];
      const pairs = said.slice(1).map((word, at) => phrase([said[at], word]));

      const ranked = index
        .query((query) => query.term(terms))
        .map(({ ref, score }) => {
          const section = sections[+ref];
          const { page, anchor, title, keywords, stems } = section;
          const share = terms.filter((term) => stems.includes(` ${term} `)).length / terms.length;
          const together = pairs.filter((pair) => stems.includes(pair)).length / (pairs.length || 1);
          /** @type {(names: string) => boolean} "False positive (FP)" has two names. */
          const named = (names) => share === 1 && names.split(/[(,]/).some((name) => topicOf(name) === asked);
          const isTitle = named(title);
          const lift = (isTitle ? (anchor ? 2 : 4) : 1) * (named(keywords) ? 2 : 1) * (stems.includes(whole) ? 1.2 : 1);
          // The glossary is in English, so it does not come before a lesson in the reader's language.
          const defines = isTitle && page.defines && !language ? 1 : 0;
          return { section, defines, score: score * page.weight * share ** 2 * (1 + together) * lift };
        })
        .sort((a, b) => b.defines - a.defines || b.score - a.score);
      return ranked.slice(0, most).map(({ section }) => result(section, terms, stem));
    };
  }

  return { add, build };
}
