// Games in which each blank has one right word, and marks itself: clued ladders, and grids.

/** @typedef {{found: number[], hinted: Record<number, number>, outcome: Outcome}} BlanksState */

const BLANK_HINT_LEVELS = 2;

/** Blanks are filled in any order. A first hint gives some letters, and a second the word. */
class BlanksGame {
  /**
   * @param {Page} page
   * @param {Section} section
   * @param {Blank[]} rows
   * @param {number[]} blanks The rows to be filled.
   */
  constructor(page, section, rows, blanks) {
    this.page = page;
    this.section = section;
    this.rows = rows;
    this.blanks = blanks;
    // The whole set gives the alphabet, so that the keys give no one puzzle away.
    const words = [
      ...section.ladders.flatMap((it) => it.chain),
      ...rows.map((it) => it.boxes.join("")),
    ];
    this.letters = new Letters(page.sheet, section.wording.language, words);
    this.rule = section.rule;
    this.help = page.say("help_clued");
    this.label = "";
    /** @type {BlanksState} */
    this.state = { found: [], hinted: {}, outcome: "unfinished" };
    this.chosen = 0;
    this.latest = -1;
  }

  get open() {
    return this.blanks.filter((row) => !this.state.found.includes(row));
  }

  /** The first blank that is still open, from the one that was chosen. */
  get active() {
    if (this.state.outcome !== "unfinished") return -1;
    return this.open.find((row) => row >= this.chosen) ?? this.open[0];
  }

  /** @param {number} row */
  word(row) {
    return this.rows[row].boxes.join("");
  }

  /** @param {number} row */
  description(row) {
    return this.rows[row].clue;
  }

  /**
   * What a screen reader hears of a blank.
   * @param {number} row
   */
  question(row) {
    const letters = this.page.say("boggle.letters", { number: [...this.word(row)].length });
    return `${this.description(row)} (${letters})`;
  }

  /**
   * A first hint gives the first third of the letters, with "" for each of the rest.
   * @param {number} row
   */
  hintedLetters(row) {
    return this.rows[row].boxes.map((letter, place, { length }) =>
      place < length / 3 ? letter : "",
    );
  }

  opening() {
    return "";
  }

  /**
   * @param {string[]} typed
   * @param {number} row
   */
  answers(typed, row) {
    return this.letters.plain(typed) === this.letters.plain(this.rows[row].boxes);
  }

  /** @returns {Entry} */
  entry() {
    const { active, open } = this;
    return {
      label: this.question(active),
      most: [...this.word(active)].length,
      isComplete: (typed) => this.answers(typed, active),
      submit: (typed) =>
        this.answers(typed, active) ? this.find(active) : typed.length && this.miss(typed),
      shift: (by) => this.choose(open[(open.indexOf(active) + by + open.length) % open.length]),
    };
  }

  /** @param {number} row */
  choose(row) {
    this.chosen = row;
    this.page.update("", this.question(row));
  }

  /** @param {number} row */
  find(row) {
    this.state.found.push(row);
    this.chosen = this.latest = row;
    if (!this.open.length) this.state.outcome = "solved";
    const word = this.letters.drawn(this.rows[row].word ?? this.word(row));
    const verdict = this.page.say("right", { word });
    this.page.accept(
      this.open.length ? verdict : "",
      this.open.length ? this.question(this.active) : verdict,
    );
  }

  /** @param {string[]} typed */
  miss(typed) {
    const number = [...this.word(this.active)].length;
    const word = this.letters.drawn(typed.join(""));
    this.page.refuse(
      this.page.say(typed.length === number ? "wrong" : "wrong_length", { word, number }),
    );
  }

  hint() {
    const { active, page } = this;
    const most = page.sheet.has_key ? BLANK_HINT_LEVELS : BLANK_HINT_LEVELS - 1;
    const level = (this.state.hinted[active] = Math.min(
      most,
      (this.state.hinted[active] ?? 0) + 1,
    ));
    const pattern = this.hintedLetters(active)
      .map((letter) => letter || "_")
      .join(" ");
    page.update(
      page.say(level < BLANK_HINT_LEVELS ? "hint_letters" : "hint_word", {
        pattern,
        word: this.word(active),
      }),
    );
  }

  tools() {
    const { page, active } = this;
    const aloud = this.rows[active].is_read_aloud
      ? page.readingTools(this.rows[active].word ?? this.letters.lower(this.word(active)))
      : [];
    return [...aloud, page.tool("hint", () => this.hint()), !aloud.length && page.giveUpTool()];
  }

  /**
   * A row's boxes with its clue. An open blank is a button, which chooses it.
   * @param {number} row
   * @param {string[]} typed
   * @param {number[]} shaded
   * @param {Child[]} notes
   */
  drawRow(row, typed, shaded, ...notes) {
    const { boxes } = this.rows[row];
    const isGiven = !this.blanks.includes(row);
    const isFound = this.state.found.includes(row);
    const beside = element("span", { class: "clue", dir: "auto" }, ...notes);
    if (isGiven || isFound || this.state.outcome === "gave_up") {
      const kind = classes({
        given: isGiven,
        right: isFound,
        shown: !isGiven && !isFound,
        latest: row === this.latest,
      });
      const drawn = tiles(this.letters.lower(this.word(row)), boxes, (at) => ({
        home: isFound,
        new: shaded.includes(at),
      }));
      return element("li", { class: kind }, element("div", {}, drawn, beside));
    }
    const faint = [boxes.map(() => ""), this.hintedLetters(row), boxes][
      this.state.hinted[row] ?? 0
    ];
    const isActive = row === this.active;
    const label = this.page.say("boggle.letters", { number: boxes.length });
    const drawn = typedTiles(
      label,
      isActive ? [...this.letters.drawn(typed.join(""))] : [],
      faint,
      shaded,
    );
    const choice = button(
      { "data-id": `row ${row}`, "aria-current": isActive },
      () => this.choose(row),
      drawn,
      beside,
    );
    return element("li", { class: isActive ? "active" : "empty" }, choice);
  }

  /** @returns {Result} */
  result() {
    const { say } = this.page;
    const hints = Object.values(this.state.hinted).reduce((sum, level) => sum + level, 0);
    const isUnaided = (/** @type {number} */ row) =>
      this.state.found.includes(row) && this.state.hinted[row] !== BLANK_HINT_LEVELS;
    return {
      heading: say(this.state.outcome === "solved" ? "solved" : "gave_up"),
      facts: [
        say("found", { found: this.state.found.length, total: this.blanks.length }),
        hints ? say("hints", { number: hints }) : "",
      ],
      dots: this.blanks.map((row) => (isUnaided(row) ? "●" : "○")).join(""),
    };
  }
}

/** @implements {Game} */
class CluedGame extends BlanksGame {
  /**
   * @param {Page} page
   * @param {Section} section
   * @param {Ladder} ladder
   */
  constructor(page, section, ladder) {
    super(
      page,
      section,
      ladder.rungs,
      ladder.rungs.flatMap((rung, row) => (rung.is_printed ? [] : [row])),
    );
    this.ladder = ladder;
    this.rule = page.say("rule_clued");
  }

  /** @param {number} row */
  description(row) {
    const { clue, instruction } = this.ladder.rungs[row];
    return `${clue} ${instruction}`;
  }

  /**
   * The letters that the step keeps, where it marks the new ones.
   * @param {number} row
   */
  hintedLetters(row) {
    const { boxes, shaded } = this.ladder.rungs[row];
    return shaded.length && shaded.length < boxes.length
      ? boxes.map((letter, place) => (shaded.includes(place) ? "" : letter))
      : super.hintedLetters(row);
  }

  /**
   * @param {string[]} typed
   * @returns {Child[]}
   */
  draw(typed) {
    const rows = this.ladder.rungs.map(({ shaded, clue, instruction, is_printed }, row) => {
      const notes = is_printed ? [] : [clue, element("small", {}, instruction)];
      return this.drawRow(row, typed, shaded, ...notes);
    });
    return [this.drawLadder("clued", rows)];
  }

  /**
   * @param {string} kind
   * @param {HTMLElement[]} rows
   */
  drawLadder(kind, rows) {
    const across = Math.max(...this.rows.map((row) => row.boxes.length));
    const attributes = {
      class: classes({ ladder: true, [kind]: true, long: across > 5, [this.state.outcome]: true }),
      style: `--down: ${rows.length}; --across: ${across}`,
    };
    return element("ol", attributes, ...rows);
  }

  result() {
    const result = super.result();
    const full = 2 * [...this.ladder.chain[0]].length;
    result.facts.splice(
      1,
      0,
      this.page.say("marks", { marks: this.state.outcome === "solved" ? full : 0, full }),
    );
    return result;
  }
}

/** Its clues are out of order. An answer that is typed on the wrong rung waits beside its clue. */
class ShuffledGame extends CluedGame {
  /**
   * @param {Page} page
   * @param {Section} section
   * @param {Ladder} ladder
   */
  constructor(page, section, ladder) {
    super(page, section, ladder);
    this.rule = section.rule;
    /** @type {BlanksState & {answered?: number[]}} */
    this.state = { found: [], hinted: {}, outcome: "unfinished" };
  }

  /** @param {number} row */
  description(row) {
    return this.page.say("row", { number: row + 1 });
  }

  opening() {
    return this.page.say("opening", { moves: this.page.wording.moves(this.section.moves) });
  }

  entry() {
    return {
      ...super.entry(),
      most: Math.max(...this.open.map((row) => this.rows[row].boxes.length)),
    };
  }

  /** @param {string[]} typed */
  miss(typed) {
    const row = this.open.find((other) => this.answers(typed, other));
    if (row === undefined) return super.miss(typed);
    this.state.answered = [...(this.state.answered ?? []), row];
    this.page.update(this.page.say("other_rung", { word: this.word(row) }));
  }

  /** @param {string[]} typed */
  draw(typed) {
    const { shuffled_clues, shuffled_rungs } = this.ladder;
    const clues = shuffled_rungs.map((row, place) => {
      const isPlaced = this.state.found.includes(row) || this.state.outcome === "gave_up";
      const tryIt = () => this.entry().submit([...this.letters.lower(this.word(row))]);
      let answer = /** @type {Child} */ (isPlaced && element("b", {}, this.word(row)));
      if (!isPlaced && this.state.answered?.includes(row))
        answer = button({ "data-id": `clue ${row}` }, tryIt, this.word(row));
      const isHinted = row === this.active && this.state.hinted[row];
      return element(
        "li",
        { class: classes({ quiet: isPlaced, hinted: isHinted }), dir: "auto" },
        shuffled_clues[place],
        " ",
        answer,
      );
    });
    const ladder = this.drawLadder(
      "shuffled",
      this.rows.map((_, row) => this.drawRow(row, typed, [])),
    );
    const list = element(
      "ul",
      { class: "clues", "aria-label": this.page.say("page.clues") },
      ...clues,
    );
    return [element("div", { class: "beside" }, ladder, list)];
  }
}
