// A Boggle grid whose words have clues. A word is traced, by dragging or tile by tile, or typed.

/** @implements {Game} */
class GridGame extends BlanksGame {
  /**
   * @param {Page} page
   * @param {Section} section
   * @param {Board} board
   */
  constructor(page, section, board) {
    super(
      page,
      section,
      board.clues,
      board.clues.map((_, row) => row),
    );
    this.rule = page.say("rule_grid");
    this.across = board.tiles[0].length;
    this.cells = board.tiles.flat();
    this.firstCells = board.clues.map(({ path: [[row, column]] }) => row * this.across + column);
    for (const letter of this.letters.lower(this.cells.join(""))) this.letters.alphabet.add(letter);
    /** @type {number[]} The cells that have been traced. */
    this.path = [];
    this.buttons = this.cells.map((tile, cell) =>
      element(
        "button",
        { type: "button", class: "tile", disabled: !tile, "data-id": `cell ${cell}` },
        tile,
      ),
    );
    this.line = element("span", { class: "trace", "aria-hidden": true });
    const size = `--across: ${this.across}; --down: ${board.tiles.length}`;
    this.grid = element(
      "div",
      { class: "grid", dir: "ltr", style: size },
      this.line,
      ...this.buttons,
    );
    this.listen();
  }

  listen() {
    this.buttons.forEach((tile, cell) => {
      // A click with no pointer comes from a keyboard or a screen reader.
      tile.addEventListener("click", (event) => event.detail || this.touch(cell));
      tile.addEventListener("pointerdown", () => this.touch(cell));
    });
    this.grid.addEventListener("pointermove", (event) => {
      if (!event.buttons || !this.path.length) return;
      // Only the middle of a tile counts, so that a finger can cut a corner.
      const cell = this.buttons.findIndex((tile) => {
        const { left, top, width, height } = tile.getBoundingClientRect();
        return (
          Math.hypot(event.clientX - left - width / 2, event.clientY - top - height / 2) <
          0.42 * width
        );
      });
      const [before, last] = [-2, -1].map((place) => this.path[this.path.length + place]);
      if (cell === before) this.trace(this.path.slice(0, -1));
      else if (this.cells[cell] && !this.path.includes(cell) && this.touches(last, cell))
        this.trace([...this.path, cell]);
    });
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  touches(one, other) {
    const rows = Math.floor(one / this.across) - Math.floor(other / this.across);
    return Math.abs(rows) <= 1 && Math.abs((one % this.across) - (other % this.across)) <= 1;
  }

  /**
   * Go on to a tile that touches the last, go back to one that is traced, or begin again.
   * @param {number} cell
   */
  touch(cell) {
    const { path } = this;
    if (!this.cells[cell] || this.state.outcome !== "unfinished") return;
    if (path.includes(cell)) this.trace(path.slice(0, path.indexOf(cell) + 1));
    else
      this.trace(
        path.length && this.touches(path[path.length - 1], cell) ? [...path, cell] : [cell],
      );
  }

  /** @param {number[]} path */
  trace(path) {
    this.path = path;
    this.page.keyboard.set(this.spelt(path));
  }

  /** @param {number[]} path */
  spelt(path) {
    return this.letters.plain(path.map((cell) => this.cells[cell]));
  }

  /**
   * The cells of some path that spells the letters, or [] if there is none.
   * @param {string} letters
   * @param {number[]} path
   * @returns {number[]}
   */
  pathOf(letters, path = []) {
    if (this.spelt(path) === letters) return path;
    for (const [cell, tile] of this.cells.entries()) {
      const isNext =
        tile && !path.includes(cell) && (!path.length || this.touches(path[path.length - 1], cell));
      const found =
        isNext &&
        letters.startsWith(this.spelt([...path, cell])) &&
        this.pathOf(letters, [...path, cell]);
      if (found && found.length) return found;
    }
    return [];
  }

  /**
   * Any clue's word counts, whichever is chosen.
   * @returns {Entry}
   */
  entry() {
    const { open, active } = this;
    const rowOf = (/** @type {string[]} */ typed) => open.find((row) => this.answers(typed, row));
    const begins = (/** @type {string[]} */ typed, /** @type {number} */ row) =>
      this.letters.plain(this.rows[row].boxes).startsWith(this.letters.plain(typed));
    return {
      ...super.entry(),
      most: Math.max(...open.map((row) => [...this.word(row)].length)),
      // A finger has no Enter, so a word is marked as soon as it is right or can't become so.
      isComplete: (typed) => {
        if (begins(typed, active)) return this.answers(typed, active);
        if (rowOf(typed) !== undefined) return true;
        const isFull = typed.length >= this.rows[active].boxes.length;
        return isFull && !open.some((row) => begins(typed, row));
      },
      submit: (typed) => {
        const row = rowOf(typed);
        if (row !== undefined) this.find(row);
        else if (typed.length) this.miss(typed);
      },
    };
  }

  opening() {
    return this.state.found.length ? "" : this.rule;
  }

  tools() {
    const clear = this.page.tool("erase", () => this.page.update(""));
    return [clear, ...super.tools()];
  }

  /** @param {string[]} typed */
  draw(typed) {
    const letters = this.letters.plain(typed);
    if (this.spelt(this.path) !== letters) this.path = this.pathOf(letters);
    this.buttons.forEach((tile, cell) => {
      tile.setAttribute("aria-pressed", String(this.path.includes(cell)));
      tile.classList.toggle("shaded", cell === this.firstCells[this.active]);
    });
    const points = this.path.map((cell) => [
      (cell % this.across) + 0.5,
      Math.floor(cell / this.across) + 0.5,
    ]);
    const view = `0 0 ${this.across} ${this.cells.length / this.across}`;
    this.line.innerHTML = `<svg viewBox="${view}"><polyline points="${points.join(" ")}"/></svg>`;
    const rows = this.rows.map(({ clue }, row) =>
      this.drawRow(row, typed, row === this.active ? [0] : [], clue),
    );
    const across = Math.max(typed.length, ...this.rows.map((row) => row.boxes.length));
    const list = element(
      "ol",
      { class: "ladder clued long", style: `--across: ${across}`, tabindex: 0 },
      ...rows,
    );
    return [this.grid, list];
  }
}
