// The rules of a doublet, with no page. They are those of ladders/coach.py, hints.py and marks.py,
// and of api/games/doublet_game.py. tests/sheets/html/test_rules.py holds the two together.

const MOST_EVERYDAY_RARITY = 8;
const HINT_LEVELS = 3;
// The cost of passing through an everyday, a rare and a rude word. Rarity is added, to break ties.
const TOLLS = [2 ** 16, 2 ** 28 + 2 ** 16, 2 ** 40 + 2 ** 16];

/**
 * @typedef {"unfinished" | "solved" | "gave_up"} Outcome
 * @typedef {"change" | "add" | "drop" | "anagram"} Move
 * @typedef {"wrong_length" | "repeated_word" | "bad_step" | "not_a_word"} Fault
 * @typedef {{stepsLeft: number, position?: number, move?: Move, word?: string}} Hint
 * @typedef {{word: string, stepsLeft: ?number, better: ?string}} ReviewedStep
 * @typedef {{words: string[], outcome: Outcome, hints: number, hintLevel: number}} DoubletState
 */

/**
 * The word without each of its letters in turn.
 * @param {string} word
 */
function shortenings(word) {
  const letters = [...word];
  return letters.map((_, place) => letters.filter((_, other) => other !== place).join(""));
}

/** @param {string} word */
function sortedLetters(word) {
  return [...word].sort().join("");
}

/** Which words of a judge are one move apart. Each length is indexed on first use. */
class Links {
  /**
   * @param {JudgeWords} judge
   * @param {string[]} moves
   */
  constructor(judge, moves) {
    this.rarities = raritiesOf(judge);
    this.rude = new Set(judge.rude);
    this.moves = moves;
    this.resizes = moves.includes("add-remove");
    /** @type {Map<number, Map<string, string[]>>} */
    this.indexes = new Map();
    /** @type {Map<string, string[]>} */
    this.known = new Map();
  }

  /**
   * The listed word that the letters spell, with or without a final form.
   * @param {string} typed
   */
  spelling(typed) {
    const [listed] = this.index([...typed].length).get(oneForm(typed)) ?? [typed];
    return this.rarities.has(typed) ? typed : listed;
  }

  /**
   * Whether a move leads from one to the other, be they words or not.
   * @param {string} one
   * @param {string} other
   */
  joins(one, other) {
    const sought = this.keysNear(one);
    return one !== other && this.keysOf(other).some((key) => sought.includes(key));
  }

  /** @param {string} word */
  neighbours(word) {
    let found = this.known.get(word);
    if (!found) {
      const length = [...word].length;
      const indexes = (this.resizes ? [length - 1, length, length + 1] : [length]).map((it) =>
        this.index(it),
      );
      found = this.keysNear(word).flatMap((key) =>
        indexes.flatMap((index) => index.get(key) ?? []),
      );
      found = found.filter((near) => near !== word);
      this.known.set(word, found);
    }
    return found;
  }

  /**
   * The keys that a word is filed under: itself, its sorted letters, and itself with a gap.
   * @param {string} word
   */
  keysOf(word) {
    const form = oneForm(word);
    return [form, `=${sortedLetters(form)}`, ...shortenings(form).map((rest, gap) => gap + rest)];
  }

  /**
   * The keys of all that is one move from a word.
   * @param {string} word
   */
  keysNear(word) {
    const form = oneForm(word);
    const shorter = shortenings(form);
    const keys = this.moves.includes("change") ? shorter.map((rest, gap) => gap + rest) : [];
    if (this.moves.includes("anagram")) keys.push(`=${sortedLetters(form)}`);
    if (this.resizes) keys.push(...shorter, 0 + form, ...shorter.map((_, gap) => gap + 1 + form));
    return keys;
  }

  /** @param {number} length */
  index(length) {
    let index = this.indexes.get(length);
    if (!index) {
      this.indexes.set(length, (index = new Map()));
      for (const word of this.rarities.keys()) {
        if (word.length < length || [...word].length !== length) continue;
        for (const key of this.keysOf(word)) index.get(key)?.push(word) ?? index.set(key, [word]);
      }
    }
    return index;
  }
}

/** A doublet in play. Its state is all that needs to be kept. */
class Doublet {
  /**
   * @param {Links} links
   * @param {string[]} answer Its words count even if the judge lacks them, as it may an open end.
   */
  constructor(links, answer) {
    this.links = links;
    this.start = answer[0];
    this.end = answer[answer.length - 1];
    this.unlisted = answer.filter((word) => !links.rarities.has(word));
    this.best = this.bestFrom([this.start]);
    this.par = this.best.length - 1;
    this.fullMarks = 2 * [...this.start].length;
    /** @type {DoubletState} */
    this.state = { words: [this.start], outcome: "unfinished", hints: 0, hintLevel: 0 };
  }

  get last() {
    return this.state.words[this.steps];
  }

  get steps() {
    return this.state.words.length - 1;
  }

  /** Carroll's: twice the letters, less one for each step over par. */
  get marks() {
    if (this.state.outcome !== "solved") return 0;
    return Math.max(0, this.fullMarks - Math.max(0, this.steps - this.par));
  }

  /**
   * Play a word, or return why it is refused.
   * @param {string} typed
   * @returns {?Fault}
   */
  move(typed) {
    const word =
      this.unlisted.find((it) => oneForm(it) === oneForm(typed)) ?? this.links.spelling(typed);
    if (!this.links.resizes && [...word].length !== [...this.end].length) return "wrong_length";
    if (this.state.words.includes(word)) return "repeated_word";
    if (!this.links.joins(this.last, word)) return "bad_step";
    if (!this.links.rarities.has(word) && !this.unlisted.includes(word)) return "not_a_word";
    this.state.words.push(word);
    this.state.hintLevel = 0;
    if (word === this.end) this.state.outcome = "solved";
    return null;
  }

  undo() {
    if (!this.steps) return;
    this.state.words.pop();
    this.state.hintLevel = 0;
  }

  /** Show more of the next step, for the price of a hint. What tells nothing new is free. */
  reveal() {
    if (this.state.hintLevel >= this.levelsToReveal()) return;
    this.state.hintLevel += 1;
    this.state.hints += 1;
  }

  /** There is no hint at a dead end, and a rude word is kept back. */
  levelsToReveal() {
    const [, next] = this.bestFrom(this.state.words);
    if (next === undefined) return 0;
    return this.isKeptBack(next) ? HINT_LEVELS - 1 : HINT_LEVELS;
  }

  /**
   * What has been revealed of the next step.
   * @returns {?Hint}
   */
  hint() {
    const level = this.state.hintLevel;
    const best = this.bestFrom(this.state.words);
    if (!level || best.length < 2) return null;
    const stepsLeft = best.length - 1;
    if (level === 1) return { stepsLeft };
    const [before, after] = [[...best[0]], [...best[1]]];
    const position = [...after, ""].findIndex((letter, place) => letter !== before[place]) + 1;
    /** @type {Move} */
    let move = sortedLetters(best[0]) === sortedLetters(best[1]) ? "anagram" : "change";
    if (before.length !== after.length) move = before.length < after.length ? "add" : "drop";
    return level === 2
      ? { stepsLeft, position, move }
      : { stepsLeft, position, move, word: best[1] };
  }

  /**
   * Each step, with the hint's word wherever the steps left did not fall.
   * @returns {ReviewedStep[]}
   */
  review() {
    const { words, outcome } = this.state;
    const leftAt = (/** @type {number} */ place, /** @type {string[]} */ best) => {
      if (!best.length) return null;
      return Math.min(best.length - 1, outcome === "solved" ? this.steps - place : Infinity);
    };
    let best = this.best;
    return words.slice(1).map((word, before) => {
      const [hinted, leftBefore] = [best[1], leftAt(before, best)];
      best = word === hinted ? best.slice(1) : this.bestFrom(words.slice(0, before + 2));
      const stepsLeft = leftAt(before + 1, best);
      const isNearer = stepsLeft !== null && leftBefore !== null && stepsLeft < leftBefore;
      return {
        word,
        stepsLeft,
        better: isNearer || !hinted || this.isKeptBack(hinted) ? null : hinted,
      };
    });
  }

  /** @param {string} word */
  isKeptBack(word) {
    return word !== this.end && this.links.rude.has(word);
  }

  /**
   * The best chain from the last of the words that repeats none of the others, or [] at a dead end.
   * It has the fewest rude words, then rare words, and then steps. This is Dijkstra's search from
   * the end, as in kernels/tolls.py: a queue for each toll does the work of a heap.
   * @param {string[]} words
   * @returns {string[]}
   */
  bestFrom(words) {
    const start = words[words.length - 1];
    const closed = new Set(words.slice(0, -1));
    const reached = new Map([[this.end, { cost: 0, next: "" }]]);
    const costOf = (/** @type {string} */ word) => reached.get(word)?.cost ?? Infinity;
    const queues = TOLLS.map(() => ({ words: /** @type {string[]} */ ([]), head: 0 }));
    for (let word = this.end; word !== start;) {
      const unlisted = this.unlisted.filter((it) => this.links.joins(word, it));
      for (const near of [...this.links.neighbours(word), ...unlisted]) {
        if (closed.has(near)) continue;
        const rarity = this.links.rarities.get(near) ?? 0;
        let kind = rarity > MOST_EVERYDAY_RARITY ? 1 : 0;
        if (this.links.rude.has(near)) kind = 2;
        if (near === start) kind = 0;
        const [cost, old] = [costOf(word) + TOLLS[kind] + rarity, reached.get(near)];
        if (!old) queues[kind].words.push(near);
        if (!old || cost < old.cost || (cost === old.cost && word < old.next)) {
          reached.set(near, { cost, next: word });
        }
      }
      const waiting = queues.filter((queue) => queue.head < queue.words.length);
      if (!waiting.length) return [];
      const [cheapest] = waiting.sort((a, b) => costOf(a.words[a.head]) - costOf(b.words[b.head]));
      word = cheapest.words[cheapest.head++];
    }
    const chain = [start];
    for (let next; (next = reached.get(chain[chain.length - 1])?.next);) chain.push(next);
    return chain;
  }
}
