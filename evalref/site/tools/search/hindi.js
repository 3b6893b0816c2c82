// What search knows of Hindi. Only a reader of Hindi fetches this.
import { DEVANAGARI } from "./asks-hindi.js";
import { consonants, sound } from "./sounds.js";
import { best, wordsOf } from "./words.js";

/** @typedef {import("./finder.js").Page} Page */

// Question words and small words. Other spellings are found by their sound.
const SMALL = new Set(
  wordsOf(`क्या क्यों क्यूँ कैसे कैसा कब कहाँ कौन कौनसा कौनसी किसे किस किसको कितना कितने कितनी है हैं था थे थी हो होता होती होते
  का की के को से में पर और या भी ही तो ने एक यह ये वह वो इस उस इसका इसे जो सा सी लिए बारे बीच आप हम मुझे कि
  कर करें करे करना करता करती करते किया देता देती देते दें जाता जाती जाते कहते मतलब अर्थ परिभाषा अंतर फ़र्क हिंदी
  बताओ बताइए बताएँ समझाओ समझाइए समझाएँ लिखो लिखिए निकालें निकाले निकालते निकालना
  kya kyu kyun kyon hai h ka ki ke ko se mein aur konsa kaha kehte liye hindi bataiye samjhaiye`),
);
const SMALL_SOUNDS = new Set([...SMALL].map(sound));

/** The textbooks' words, and terms that are too short to know by their consonants. */
const TERMS = new Map(
  Object.entries({
    accountability: "जवाबदेही उत्तरदायित्व",
    accuracy: "सटीकता शुद्धता यथार्थता",
    actual: "वास्तविक एक्चुअल",
    ai: "एआई",
    bias: "बायस पक्षपात पूर्वाग्रह",
    classification: "वर्गीकरण",
    confusion: "भ्रम",
    data: "डेटा डाटा",
    error: "त्रुटि त्रुटियाँ",
    ethics: "नैतिकता नैतिक",
    evaluation: "मूल्यांकन",
    example: "उदाहरण",
    fn: "एफएन",
    formula: "सूत्र",
    fp: "एफपी",
    matrix: "आव्यूह",
    metric: "मापदंड",
    negative: "नकारात्मक ऋणात्मक",
    positive: "सकारात्मक धनात्मक",
    precision: "परिशुद्धता",
    prediction: "भविष्यवाणी पूर्वानुमान",
    privacy: "गोपनीयता निजता",
    question: "प्रश्न सवाल",
    rate: "रेट दर",
    recall: "स्मरण",
    split: "विभाजन",
    testing: "परीक्षण",
    tn: "टीएन",
    tp: "टीपी",
    training: "प्रशिक्षण",
    transparency: "पारदर्शिता",
    true: "ट्रू",
    type: "टाइप",
    unbalanced: "असंतुलित",
  }).flatMap(([term, words]) => wordsOf(words).map((word) => [sound(word), term])),
);
/** Terms that pupils spell in Devanagari. */
const BORROWED = new Map(
  wordsOf(`accountability accuracy alarm classification confusion error ethics evaluation false formula matrix
  metric model negative overfitting positive precision prediction recall score spam split test testing threshold
  train training transparency unbalanced underfitting`).map((term) => [consonants(term), term]),
);
const ENDING = /^(.{3,}?)(iyo?n|[oe]n|[ie])$/;

/** @type {(terms: Map<string, string>, start: string) => string[]} */
const starting = (terms, start) => [...terms].filter(([key]) => key.startsWith(start)).map(([, term]) => term);

/**
 * How the finder is to read Hindi, on a site with these English pages.
 * @param {Page[]} pages @returns {import("./finder.js").Language}
 */
export function language(pages) {
  const english = new Set(wordsOf(pages.flatMap((page) => page.sections.flat()).join(" ")));

  /** A small word becomes "the", which the finder passes over. @param {string} word */
  function root(word) {
    if (SMALL.has(word)) return "the";
    const isDevanagari = DEVANAGARI.test(word);
    if (!isDevanagari && (english.has(word) || /\d/.test(word))) return word;
    const said = sound(word);
    const term = TERMS.get(said) ?? (isDevanagari ? BORROWED.get(consonants(word)) : undefined);
    // The last letter keeps a Hindi root apart from any English word.
    return term ?? (SMALL_SOUNDS.has(said) ? "the" : `${said.replace(ENDING, "$1")}ह`);
  }

  /** @type {import("./finder.js").Language["respell"]} */
  function respell(query, uses) {
    /** A term that is half typed, or any other English word, such as ऑरेंज. @type {(word: string, isLast: boolean) => string} */
    function guessed(word, isLast) {
      const wanted = consonants(word);
      if (uses([word]) || !DEVANAGARI.test(word) || wanted.length < 2) return word;
      const begun = isLast ? [...starting(TERMS, sound(word)), ...starting(BORROWED, wanted)] : [];
      const alike = begun.length ? begun : [...english].filter((each) => consonants(each) === wanted);
      return best(alike, (each) => uses([each])) ?? word;
    }
    const plain = query
      .replace(/[०-९]/g, (digit) => `${"०१२३४५६७८९".indexOf(digit)}`)
      .replace(/एफ\S?[ -]?(1|वन)/g, "f1")
      .replace(/(ओवर|अंडर)[ -]/g, "$1");
    const words = wordsOf(plain.normalize("NFKC").toLowerCase());
    return words.map((word, at) => (root(word) === "the" ? "the" : guessed(word, at === words.length - 1))).join(" ");
  }

  return { root, respell };
}

/**
 * The site with each twin in place of its English page. The English words still lead to it.
 * @param {Page[]} pages @param {Page[]} twins @returns {Page[]}
 */
export function withTwins(pages, twins) {
  /** @type {(page: Page, twin: Page) => boolean} */
  const isPair = (page, twin) => twin.address === `hi/${page.address}`;
  const joined = twins.map((twin) => {
    const english = pages.filter((page) => isPair(page, twin)).flatMap((page) => page.sections);
    /** @type {Page["sections"]} */
    const sections = twin.sections.map(([anchor, title, text, keywords]) => {
      const [, name = "", told = "", others = ""] = english.find((row) => row[0] === anchor) ?? [];
      const names = new Set([keywords, name, others].flatMap((each) => each.split(", ")));
      const unseen = told.split("\n").filter((passage) => !text.includes(passage));
      return [anchor, title, text, [...names].join(", "), unseen.join("\n")];
    });
    return { ...twin, sections };
  });
  return [...joined, ...pages.filter((page) => !twins.some((twin) => isPair(page, twin)))];
}
