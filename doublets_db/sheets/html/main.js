// The page around a game: which puzzle is open, what is said, and what has the focus.

const MILLISECONDS_BETWEEN_DAY_CHECKS = 20_000;

/**
 * Every puzzle of the sheet, by day if it has one, and otherwise in the sheet's order.
 * @param {Sheet} sheet
 */
function puzzlesOf(sheet) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  for (const section of sheet.sections) {
    /** @type {(content: unknown, begin: Puzzle["begin"], ladder?: Ladder) => void} */
    const add = (content, begin, ladder) => {
      const { day = null, prompt = "" } = ladder ?? {};
      puzzles.push({ id: fingerprint([content, day]), day, prompt, section, begin });
    };
    for (const ladder of section.ladders) {
      const Clued = ladder.shuffled_clues.length ? ShuffledGame : CluedGame;
      const Kind = ladder.has_clues ? Clued : DoubletGame;
      const content = [
        Kind.name,
        ladder.chain,
        ladder.rungs.map((rung) => rung.is_printed),
        section.moves,
      ];
      add(content, (page) => new Kind(page, section, ladder), ladder);
    }
    for (const board of section.boards.filter((it) => it.clues.length)) {
      add(
        [board.tiles, board.clues.map((it) => it.boxes)],
        (page) => new GridGame(page, section, board),
      );
    }
    for (const chain of section.word_chains)
      add(chain.graphemes, (page) => new PhonicsGame(page, chain));
  }
  return puzzles.sort((a, b) => (a.day ?? "").localeCompare(b.day ?? ""));
}

class Page {
  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.puzzles = puzzlesOf(sheet);
    this.isSeries = this.puzzles.some((puzzle) => puzzle.day);
    this.progress = new Progress(sheet.title, this.puzzles);
    this.wording = new Wording(sheet.sections[0].wording.phrases);
    /** @type {Wording["say"]} */
    this.say = (name, blanks) => this.wording.say(name, blanks);
    /** @type {Map<string, {links: Links, letters: Letters}>} */
    this.judges = new Map();
    /** @type {?Puzzle} */
    this.puzzle = null;
    /** @type {?Game} */
    this.game = null;
    this.day = today();

    this.keyboard = new Keyboard(this);
    this.menu = element("div", { class: "menu" });
    this.heading = element("div", { class: "heading" });
    this.board = element("div", { class: "board", role: "group", tabindex: 0 });
    this.status = element("p", { class: "status", role: "status" });
    this.controls = element("div");
    this.dialog = element("dialog", { "aria-labelledby": "dialog-title" });
    const dock = element(
      "div",
      { class: "dock" },
      this.status,
      this.controls,
      this.keyboard.element,
    );
    document.querySelector("header")?.append(this.menu);
    document.querySelector("main")?.replaceChildren(this.heading, this.board, dock, this.dialog);
    this.listen();
    this.openToday();
    // In a frame, this would take the focus from its host.
    if (window === window.top) this.keyboard.field.focus({ preventScroll: true });
  }

  listen() {
    this.dialog.addEventListener(
      "click",
      (event) => event.target === this.dialog && this.dialog.close(),
    );
    // After a click, Enter should play the word and not press that button again.
    document.addEventListener("click", (event) => event.detail && this.focusField());
    document.addEventListener("visibilitychange", () => this.checkDay());
    setInterval(() => this.checkDay(), MILLISECONDS_BETWEEN_DAY_CHECKS);
    window.addEventListener("storage", ({ key }) => {
      if (this.puzzle && key === this.progress.prefix + this.puzzle.id) this.open(this.puzzle);
    });
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.draw());
  }

  /** A later day's puzzle is hidden. */
  get shown() {
    return this.puzzles.filter((puzzle) => !puzzle.day || puzzle.day <= this.day);
  }

  get entry() {
    return this.game?.state.outcome === "unfinished" ? this.game.entry?.() : undefined;
  }

  /** @param {Puzzle} puzzle */
  isOver(puzzle) {
    return ["solved", "gave_up"].includes(this.progress.outcome(puzzle));
  }

  /** @param {Puzzle} puzzle */
  nameOf(puzzle) {
    if (puzzle.day) return this.wording.date(puzzle.day);
    return this.say("puzzle", {
      number: this.puzzles.indexOf(puzzle) + 1,
      total: this.puzzles.length,
    });
  }

  /** @param {Section} section */
  judgeOf(section) {
    const name = JSON.stringify([section.judge, section.moves]);
    let judge = this.judges.get(name);
    if (!judge) {
      const links = new Links(this.sheet.judges[section.judge], section.moves);
      const letters = new Letters(this.sheet, section.wording.language, links.rarities.keys());
      judge = { links, letters };
      this.judges.set(name, judge);
    }
    return judge;
  }

  /** Open the latest day of a series, or else the first puzzle that is not over. */
  openToday() {
    const { shown } = this;
    const latest = shown.filter((puzzle) => puzzle.day === shown[shown.length - 1].day);
    const [puzzle] = [...latest.filter((it) => !this.isOver(it)), ...latest];
    if (puzzle) this.open(puzzle);
    else this.draw();
  }

  /** At midnight the new day opens, unless a game is under way. */
  checkDay() {
    if (!this.isSeries || this.day === today()) return;
    this.day = today();
    const isBusy =
      this.puzzle &&
      (this.progress.outcome(this.puzzle) === "unfinished" || this.keyboard.typed.length);
    if (isBusy) this.draw();
    else this.openToday();
  }

  /** @param {Puzzle} puzzle */
  open(puzzle) {
    this.puzzle = puzzle;
    this.wording = new Wording(puzzle.section.wording.phrases);
    document.documentElement.lang = this.wording.language;
    const game = (this.game = puzzle.begin(this));
    const kept = this.progress.read(puzzle);
    if (isLike(kept, game.state)) game.state = kept;
    this.board.dir = game.letters?.direction ?? "ltr";
    this.board.className = "board";
    this.board.scrollTop = 0;
    this.keyboard.layOut(game.letters);
    this.keyboard.clear();
    this.tell(game.state.outcome === "unfinished" ? game.opening() : "");
    this.draw();
  }

  clear() {
    for (const puzzle of this.puzzles) this.progress.write(puzzle, null);
    this.openToday();
  }

  /**
   * Keep the game's state, and show it.
   * @param {string} message
   * @param {string} unseen More, for a screen reader.
   * @param {"" | "accepted"} effect
   */
  update(message, unseen = "", effect = "") {
    const { puzzle, game } = this;
    if (!puzzle || !game) return;
    this.progress.write(puzzle, game.state);
    const isOver = game.state.outcome !== "unfinished";
    const { heading, facts } = isOver ? game.result() : { heading: "", facts: [] };
    this.keyboard.clear();
    this.tell(
      message,
      [unseen, heading.replace(/\p{L}$/u, "$&."), facts.filter(Boolean).join(", ")]
        .filter(Boolean)
        .join(" "),
    );
    this.draw(effect);
    if (isOver) this.controls.querySelector("h3")?.focus({ preventScroll: true });
  }

  /**
   * @param {string} message
   * @param {string} unseen
   */
  accept(message, unseen) {
    this.update(message, unseen, "accepted");
  }

  /**
   * The word is cleared, since most refused words are typed again whole.
   * @param {string} reason
   */
  refuse(reason) {
    this.keyboard.clear();
    this.tell(reason);
    this.status.classList.add("refused");
    this.draw("refused");
  }

  /**
   * New nodes make a screen reader speak even a message that it has just spoken.
   * @param {string} message
   * @param {string} unseen
   */
  tell(message, unseen = "") {
    this.status.className = "status";
    fill(
      this.status,
      message && element("span", {}, message),
      element("span", { class: "unseen" }, ` ${unseen}`),
    );
  }

  /** Only where there are real keys, since on a phone the focus would move the page. */
  focusField() {
    const isSelecting = getSelection()?.type === "Range";
    if (
      this.entry &&
      !this.dialog.open &&
      !isSelecting &&
      matchMedia("(any-pointer: fine)").matches
    ) {
      this.keyboard.field.focus({ preventScroll: true });
    }
  }

  /** @param {string} effect */
  draw(effect = "") {
    const { game, entry, say } = this;
    const focused = document.activeElement?.getAttribute("data-id");
    const opener = (/** @type {"all" | "help"} */ name, /** @type {() => Child[]} */ content) =>
      button(
        { class: "round", "data-id": name, "aria-label": say(name) },
        () => this.showDialog(say(name), ...content()),
        icon(name === "all" && this.isSeries ? "calendar" : name),
      );
    fill(
      this.menu,
      game && opener("all", () => drawAllPuzzles(this)),
      game && opener("help", () => drawHelp(this, game)),
    );
    fill(this.heading, ...drawHeading(this));
    this.keyboard.element.hidden = !entry;
    this.keyboard.field.setAttribute("aria-label", entry?.label ?? "");
    document.body.className = classes({ traced: game instanceof GridGame, waiting: !game });
    if (game?.state.outcome === "unfinished")
      fill(this.controls, element("div", { class: "tools" }, ...game.tools()));
    else fill(this.controls, game && drawResult(this, game.result()));
    this.drawBoard(effect);
    this.refocus(focused);
  }

  /** @param {string} effect An animation, which is not run again by the next letter. */
  drawBoard(effect = "") {
    const focused = document.activeElement?.getAttribute("data-id");
    const [first, ...rest] = this.game?.draw(this.keyboard.typed) ?? [];
    const scrolled = this.board.lastElementChild?.scrollTop ?? 0;
    // A grid stays in place, or a finger on it would lose its hold.
    if (first && first === this.board.firstChild) this.board.lastChild?.replaceWith(rest[0] || "");
    else fill(this.board, first, ...rest);
    this.board.lastElementChild?.scrollTo(0, scrolled);
    this.board.className = `board ${effect}`;
    this.board.hidden = !this.game;
    this.board.setAttribute("aria-label", this.puzzle ? this.nameOf(this.puzzle) : "");
    this.reveal(this.board.querySelector(".active, .latest:last-child"));
    this.refocus(focused);
  }

  /**
   * Scroll a row into sight with room around it. `scrollIntoView` would scroll a frame's host too.
   * @param {?Element} row
   */
  reveal(row) {
    const list = row?.parentElement;
    if (!row || !list) return;
    const scroller = getComputedStyle(list).overflowY === "auto" ? list : this.board;
    const [outer, inner] = [scroller.getBoundingClientRect(), row.getBoundingClientRect()];
    const room = Math.max(0, Math.min(inner.height + 12, (outer.height - inner.height) / 2));
    scroller.scrollTop +=
      Math.max(0, inner.bottom + room - outer.bottom) - Math.max(0, outer.top + room - inner.top);
  }

  /** @param {?string | undefined} id */
  refocus(id) {
    if (!id) return;
    const same = [...document.querySelectorAll("button")].find((it) => it.dataset.id === id);
    (same ?? this.board).focus({ preventScroll: true });
  }

  /**
   * @param {keyof ICONS} name Also that of its phrase.
   * @param {() => void} action
   */
  tool(name, action, isDisabled = false) {
    return button(
      { "data-id": name, "aria-disabled": isDisabled },
      action,
      icon(name),
      this.say(name),
    );
  }

  giveUpTool() {
    const giveUp = () => {
      if (this.game) this.game.state.outcome = "gave_up";
      this.update("");
    };
    return this.sheet.has_key && this.tool("give_up", () => this.confirm("give_up", giveUp));
  }

  /**
   * Buttons for text that the child should hear and not see.
   * @param {string} text
   */
  readingTools(text) {
    const language = this.puzzle?.section.wording.language ?? null;
    const show = () =>
      this.showDialog(this.say("read_out"), element("p", { class: "script" }, text));
    return [
      localVoice(language) && this.tool("listen", () => speak(language, text)),
      this.tool("adult", show),
    ];
  }

  /**
   * @param {"give_up" | "clear"} name
   * @param {() => void} action
   */
  confirm(name, action) {
    const close = () => this.dialog.close();
    const agree = () => {
      close();
      action();
    };
    const choices = [
      button({}, close, this.say("cancel")),
      button({ class: "primary" }, agree, this.say(name)),
    ];
    this.showDialog(
      this.say(name),
      element("p", {}, this.say(`${name}_question`)),
      element("div", { class: "actions" }, ...choices),
    );
  }

  /**
   * @param {string} title
   * @param {Child[]} content
   */
  showDialog(title, ...content) {
    const close = button(
      { class: "round", "aria-label": this.say("close") },
      () => this.dialog.close(),
      icon("close"),
    );
    const top = element(
      "div",
      { class: "top" },
      element("h2", { id: "dialog-title" }, title),
      close,
    );
    fill(this.dialog, element("div", {}, top, ...content));
    if (this.dialog.open) close.focus();
    else this.dialog.showModal();
  }
}

readSheet().then((sheet) => new Page(sheet));
