// How typed text becomes a game's letters, and how those are drawn. It follows words/letters.py.

/** @type {Record<string, string>} */
const ORDINARY_FORMS = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/**
 * A language's accented letters. A game that has any has keys for all, so as to give none away.
 * @type {Record<string, string>}
 */
const ACCENTED = {
  de: "äöüß",
  es: "áéíóúü",
  fr: "àâçéèêîôùûœ",
  it: "àèéìòù",
  nl: "éèëï",
  pt: "áâãçéêíóôõú",
};

/**
 * The text with Greek and Hebrew final letters in their ordinary form.
 * @param {string} text
 */
function oneForm(text) {
  return text.replace(/[ςךםןףץ]/g, (letter) => ORDINARY_FORMS[letter]);
}

class Letters {
  /**
   * @param {Sheet} sheet
   * @param {?string} language
   * @param {Iterable<string>} words All that the game has, which give it its alphabet.
   */
  constructor(sheet, language, words) {
    this.language = language ?? "und";
    this.isLowerCase = sheet.lower_case;
    this.folds = sheet.folds[language ?? ""];
    /** @type {Set<string>} */
    this.alphabet = new Set([...words].map((word) => this.lower(word)).join(""));
    const accented = [...(ACCENTED[this.language] ?? "")];
    if (accented.some((letter) => this.alphabet.has(letter)))
      accented.forEach((it) => this.alphabet.add(it));
  }

  /** @param {string} text */
  lower(text) {
    return text.normalize("NFC").toLocaleLowerCase(this.language);
  }

  /**
   * The letters of typed text. One that the game's words don't have loses its accent.
   * @param {string} text
   */
  typed(text) {
    const letters = this.lower(text).match(/[\p{L}\p{M}]/gu) ?? [];
    return [...letters.map((it) => (this.alphabet.has(it) ? it : (this.folds[it] ?? it))).join("")];
  }

  /**
   * What two spellings of one word have in common, whatever their case and final letters.
   * @param {string[]} letters
   */
  plain(letters) {
    return oneForm(this.lower(letters.join("")));
  }

  /**
   * In the sheet's case, letter for letter: ß has no single capital.
   * @param {string} word
   */
  drawn(word) {
    if (this.isLowerCase) return word;
    const capital = (/** @type {string} */ letter) => {
      const upper = this.language === "tr" ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
      return upper.length > letter.length ? letter : upper;
    };
    return [...word].map(capital).join("");
  }

  get direction() {
    return /[\u0590-\u06ff]/.test([...this.alphabet].join("")) ? "rtl" : "ltr";
  }
}
