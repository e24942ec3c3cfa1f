// The sheet, as writer.py stores it. sheet.py explains each field.

/**
 * @typedef {object} Rung
 * @property {string[]} boxes
 * @property {boolean} is_printed
 * @property {number[]} shaded
 * @property {string} clue
 * @property {string} instruction
 * @property {boolean} is_read_aloud
 *
 * @typedef {object} Ladder
 * @property {Rung[]} rungs
 * @property {string} prompt
 * @property {?string} day
 * @property {string[]} chain
 * @property {string} grade
 * @property {boolean} has_clues
 * @property {string[]} shuffled_clues
 * @property {number[]} shuffled_rungs
 *
 * @typedef {{boxes: string[], clue: string, is_read_aloud: boolean, word?: string}} Blank
 * @typedef {Blank & {path: number[][]}} BoardClue
 * @typedef {{label: string, tiles: string[][], clues: BoardClue[]}} Board
 * @typedef {{chain: string[], graphemes: string[][], cards: string[], instructions: string[]}} WordChain
 *
 * @typedef {object} Section
 * @property {{phrases: Record<string, any>, language: ?string}} wording
 * @property {string} rule
 * @property {Rung[]} example
 * @property {Ladder[]} ladders
 * @property {Board[]} boards
 * @property {WordChain[]} word_chains
 * @property {string} judge
 * @property {string[]} moves
 *
 * @typedef {{words: string, rarities: number[], rude: string[]}} JudgeWords
 *
 * @typedef {object} Sheet
 * @property {string} title
 * @property {boolean} has_key
 * @property {boolean} lower_case
 * @property {Section[]} sections
 * @property {Record<string, JudgeWords>} judges By name.
 * @property {Record<string, Record<string, string>>} folds By language, and then by letter.
 */

/** @returns {Promise<Sheet>} */
function readSheet() {
  const base64 = document.getElementById("data")?.textContent ?? "";
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const inflate = new (Reflect.get(window, "DecompressionStream"))("deflate");
  return new Response(new Response(bytes).body?.pipeThrough(inflate)).json();
}

/**
 * Each word's rarity. A stored word begins with the number of letters it shares with the last.
 * @param {JudgeWords} judge
 */
function raritiesOf(judge) {
  /** @type {Map<string, number>} */
  const rarities = new Map();
  let word = "";
  for (const [, shared, rest] of judge.words.matchAll(/(\d)(\D*)/g)) {
    word = [...word].slice(0, Number(shared)).join("") + rest;
    rarities.set(word, judge.rarities[rarities.size]);
  }
  return rarities;
}

/** One language's phrases, from its sheet.toml. */
class Wording {
  /** @param {Record<string, any>} phrases */
  constructor(phrases) {
    this.phrases = phrases;
    /** @type {string} */
    this.language = phrases["game.language"];
    // The reader's own variety of the language orders a date as they expect.
    this.locale =
      navigator.languages.find((it) => it.startsWith(`${this.language}-`)) ?? this.language;
  }

  /**
   * A phrase with its blanks filled. Of a singular and a plural, the blank `number` chooses.
   * @param {string} name With its table, unless that is "game".
   * @param {Record<string, string | number>} blanks
   * @returns {string}
   */
  say(name, blanks = {}) {
    const found = this.phrases[name.includes(".") ? name : `game.${name}`];
    const isSingular = this.phrases["numbers.singular"].includes(blanks.number);
    const phrase = Array.isArray(found) ? found[isSingular ? 0 : 1] : found;
    return String(phrase).replace(/{(\w+)}/g, (_, blank) => String(blanks[blank]));
  }

  /** @param {string[]} moves */
  moves(moves) {
    return moves.map((move) => this.say(`moves.${move}`)).join(this.say("moves.either"));
  }

  /**
   * @param {string} day
   * @param {Intl.DateTimeFormatOptions} parts
   */
  date(day, parts = { weekday: "long", day: "numeric", month: "long", year: "numeric" }) {
    return new Date(day).toLocaleDateString(this.locale, { ...parts, timeZone: "UTC" });
  }
}
