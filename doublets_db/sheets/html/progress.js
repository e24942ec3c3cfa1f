// What a reader has played, which is kept in the browser, and the days of a series.

/**
 * A short name for some data, from which the data can't be read. It is a polynomial hash.
 * @param {unknown} data
 */
function fingerprint(data) {
  let hash = 0;
  for (const character of JSON.stringify(data)) {
    hash = (hash * 131 + Number(character.codePointAt(0))) % (2 ** 45 - 55);
  }
  return hash.toString(36);
}

/**
 * Whether what was kept has the shape of a new game's state. A site's other pages can change it.
 * @param {any} kept
 * @param {object} fresh
 */
function isLike(kept, fresh) {
  const hasField = (/** @type {[string, any]} */ [name, value]) =>
    kept[name]?.constructor === value.constructor &&
    (name !== "words" || kept.words[0] === value[0]);
  return (
    ["unfinished", "solved", "gave_up"].includes(kept?.outcome) &&
    Object.entries(fresh).every(hasField)
  );
}

/** Each puzzle's state has a key of its own, so that two tabs don't undo each other's puzzles. */
class Progress {
  /**
   * @param {string} title
   * @param {Puzzle[]} puzzles
   */
  constructor(title, puzzles) {
    // A series is known by its first puzzle, so that a longer edition of it keeps every streak.
    const known = puzzles[0].day ? puzzles.slice(0, 1) : puzzles;
    this.prefix = `doublets-${fingerprint([title, known.map((puzzle) => puzzle.id)])}-`;
    /** @type {Map<string, string>} What storage refused, which lasts until the page closes. */
    this.unstored = new Map();
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {any} Its game's state, or null if it has not been begun.
   */
  read(puzzle) {
    try {
      return JSON.parse(
        this.unstored.get(puzzle.id) ?? localStorage[this.prefix + puzzle.id] ?? "null",
      );
    } catch {
      return null;
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {?{outcome: Outcome}} state
   */
  write(puzzle, state) {
    try {
      if (state) localStorage.setItem(this.prefix + puzzle.id, JSON.stringify(state));
      else localStorage.removeItem(this.prefix + puzzle.id);
      this.unstored.delete(puzzle.id);
    } catch {
      this.unstored.set(puzzle.id, JSON.stringify(state));
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Outcome | "unplayed"}
   */
  outcome(puzzle) {
    return this.read(puzzle)?.outcome ?? "unplayed";
  }

  /**
   * Days running with a solved puzzle. As in `games stats`, a puzzle counts for its own day, and a
   * streak stands until today is over.
   * @param {Puzzle[]} puzzles Those of today and before.
   */
  streaks(puzzles) {
    const solved = new Set(
      puzzles.filter((it) => this.outcome(it) === "solved").map((it) => it.day),
    );
    let [current, best] = [0, 0];
    for (const day of [...new Set(puzzles.map((it) => it.day))].filter(Boolean).sort()) {
      if (solved.has(day)) current += 1;
      else if (day !== today()) current = 0;
      best = Math.max(best, current);
    }
    return { current, best };
  }
}

/** The date in the reader's own time zone, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}
