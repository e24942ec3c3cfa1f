// A ladder without clues, on which any word of the judge counts.

const MOST_FULL_ROWS = 6;

/** @implements {Game} */
class DoubletGame {
  /**
   * @param {Page} page
   * @param {Section} section
   * @param {Ladder} ladder
   */
  constructor(page, section, ladder) {
    const { links, letters } = page.judgeOf(section);
    this.page = page;
    this.doublet = new Doublet(links, ladder.chain);
    this.letters = letters;
    for (const letter of ladder.chain.join("")) letters.alphabet.add(letter);
    this.moves = page.wording.moves(section.moves);
    this.rule = page.say("rules.plain", { moves: this.moves });
    this.help = page.say("help_plain");
    const par = page.say("par", { number: this.doublet.par });
    this.label = ladder.grade ? `${page.say(`grades.${ladder.grade}`)} · ${par}` : par;
    /** @type {{state: string, hint: ?Hint, levels: number, review: ReviewedStep[]} | undefined} */
    this.coached = undefined;
  }

  get state() {
    return this.doublet.state;
  }

  set state(state) {
    this.doublet.state = state;
  }

  /** The coach's answers, which take a search, and so are found once for each state. */
  get coaching() {
    const state = JSON.stringify(this.state);
    if (this.coached?.state !== state) {
      const review = this.state.outcome === "unfinished" ? [] : this.doublet.review();
      this.coached = {
        state,
        hint: this.doublet.hint(),
        levels: this.doublet.levelsToReveal(),
        review,
      };
    }
    return this.coached;
  }

  get isOneStepAway() {
    return this.doublet.links.joins(this.doublet.last, this.doublet.end);
  }

  opening() {
    return (
      this.advice() || (this.doublet.steps ? "" : this.page.say("opening", { moves: this.moves }))
    );
  }

  /** The hint so far, or else what the player should know free of charge. */
  advice() {
    const { say } = this.page;
    const { hint, levels } = this.coaching;
    if (!levels) return say("dead_end");
    if (!hint) return this.isOneStepAway ? say("last_step") : "";
    return [
      say("steps_left", { number: hint.stepsLeft }),
      hint.position && say(`hint_${hint.move}`, { number: hint.position }),
      hint.word && say("hint_word", { word: this.letters.drawn(hint.word) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  entry() {
    const { last, end, links } = this.doublet;
    return {
      label: this.page.say("next_word", { word: last, end }),
      most: [...last].length + (links.resizes ? 1 : 0),
      submit: (/** @type {string[]} */ typed) =>
        this.play(typed.join("") || (this.isOneStepAway ? end : "")),
    };
  }

  /** @param {string} word */
  play(word) {
    const { page, doublet } = this;
    if (!word) return;
    const blanks = {
      word: this.letters.drawn(word),
      last: this.letters.drawn(doublet.last),
      number: [...doublet.end].length,
      moves: this.moves,
    };
    const fault = doublet.move(word);
    if (fault) page.refuse(page.say(fault, blanks));
    else
      page.accept(
        this.state.outcome === "solved" ? "" : this.advice(),
        page.say("accepted", { word: doublet.last, number: doublet.steps }),
      );
  }

  tools() {
    const { page, doublet } = this;
    const undo = () => {
      const word = this.letters.drawn(doublet.last);
      doublet.undo();
      page.update(page.say("undone", { word }));
    };
    const hint = () => {
      if (page.sheet.has_key || this.state.hintLevel < HINT_LEVELS - 1) doublet.reveal();
      page.update(this.advice());
    };
    return [page.tool("undo", undo, !doublet.steps), page.tool("hint", hint), page.giveUpTool()];
  }

  /** @param {string[]} typed */
  draw(typed) {
    const { par, end, steps, best } = this.doublet;
    const { words, outcome } = this.state;
    const rows = words.map((_, place) => this.playedRow(place));
    const goal = () =>
      this.row("", "given goal", tiles(this.page.say("goal", { word: end }), this.boxes(end)));
    if (outcome === "unfinished") {
      rows.push(this.activeRow(typed));
      for (let step = steps + 2; step < par && !this.isOneStepAway; step++) {
        rows.push(this.row(step, "empty", tiles("", this.boxes(end).fill(""))));
        rows[rows.length - 1].setAttribute("aria-hidden", "true");
      }
      if (!this.isOneStepAway) rows.push(goal());
    } else if (outcome === "gave_up") {
      const answer = best.map((word, place) =>
        this.wordRow(best, place, place && word !== end ? "shown" : "given"),
      );
      if (!best.some((word) => this.doublet.isKeptBack(word)))
        rows.splice(0, rows.length, ...answer);
    }
    const across = Math.max(typed.length, ...[...words, ...best].map((word) => [...word].length));
    // The empty rows of a long ladder are slim, to leave room for its words.
    const isLong = rows.length > MOST_FULL_ROWS;
    const slim = isLong ? rows.filter((row) => row.className === "empty").length : 0;
    const size = `--down: ${rows.length - slim / 2}; --across: ${across}`;
    return [
      element(
        "ol",
        { class: classes({ ladder: true, [outcome]: true, slim }), style: size },
        ...rows,
      ),
    ];
  }

  /** @param {number} place */
  playedRow(place) {
    const { words } = this.state;
    const better = this.coaching.review[place - 1]?.better;
    const row = this.wordRow(
      words,
      place,
      classes({ given: !place, right: place, latest: place && place === words.length - 1 }),
    );
    if (better)
      row.append(
        element("small", {}, this.page.say("better", { word: this.letters.drawn(better) })),
      );
    return row;
  }

  /**
   * A word of a chain, with its new letters marked, and those that are already the end's.
   * @param {string[]} chain
   * @param {number} place
   * @param {string} kind
   */
  wordRow(chain, place, kind) {
    const [before, word, end] = [chain[place - 1] ?? chain[0], chain[place], this.doublet.end].map(
      (it) => [...it],
    );
    const first = word.findIndex((letter, at) => letter !== before[at]);
    const isNew = (/** @type {number} */ at) =>
      word.length === before.length
        ? word[at] !== before[at]
        : word.length > before.length && at === first;
    const marks = (/** @type {number} */ at) => ({
      new: isNew(at),
      home: place && word[at] === end[at],
    });
    return this.row(place || "", kind, tiles(chain[place], this.boxes(chain[place]), marks));
  }

  /** @param {string[]} typed */
  activeRow(typed) {
    const { last, end, steps } = this.doublet;
    const { hint } = this.coaching;
    const offered = hint?.word ?? (this.isOneStepAway ? end : "");
    const faint = offered ? this.boxes(offered) : this.boxes(last).fill("");
    const shaded = hint?.position && hint.move !== "drop" ? [hint.position - 1] : [];
    const drawn = typedTiles(this.entry().label, this.boxes(typed.join("")), faint, shaded);
    return this.row(steps + 1, "active", drawn);
  }

  /** @param {string} word */
  boxes(word) {
    return [...this.letters.drawn(word)];
  }

  /**
   * @param {number | string} number
   * @param {string} kind
   * @param {HTMLElement} drawn
   */
  row(number, kind, drawn) {
    return element(
      "li",
      { class: kind },
      element("span", { class: "number", "aria-hidden": true }, String(number)),
      drawn,
    );
  }

  result() {
    const { say } = this.page;
    const { steps, par, marks, fullMarks, best } = this.doublet;
    const { outcome, hints, words } = this.state;
    const isSolved = outcome === "solved";
    let heading = say(steps < par ? "under_par" : "at_par");
    if (steps > par) heading = say("over_par", { number: steps - par });
    const isWorthShowing =
      isSolved &&
      steps > par &&
      this.page.sheet.has_key &&
      !best.some((word) => this.doublet.isKeptBack(word));
    const chain = best
      .map((word) => this.letters.drawn(word))
      .join(this.letters.direction === "rtl" ? " ← " : " → ");
    return {
      heading: isSolved ? heading : say("gave_up"),
      facts: [
        isSolved
          ? `${say("steps", { number: words.length - 1 })} (${say("par", { number: par })})`
          : say("is_gave_up"),
        say("marks", { marks, full: fullMarks }),
        hints ? say("hints", { number: hints }) : "",
      ],
      dots: this.coaching.review.map((step) => (step.better ? "○" : "●")).join(""),
      after: [isWorthShowing && element("p", { class: "quiet" }, say("best", { chain }))],
    };
  }
}
