// A word chain for phonics. The child builds each word from the one before, with grapheme tiles.
// A tile is picked up and then put on a box to change it, or in a gap to add it. A box that is
// tapped with nothing in hand loses its tile. The word is marked when the child asks.

const PIXELS_BEFORE_A_DRAG = 12;

/** @implements {Game} */
class PhonicsGame {
  /**
   * @param {Page} page
   * @param {WordChain} chain
   */
  constructor(page, chain) {
    this.page = page;
    this.chain = chain;
    /** @type {?Letters} */
    this.letters = null;
    this.rule = page.say("sounds.rule");
    this.help = page.say("sounds.help");
    this.label = "";
    /** @type {{made: number, outcome: Outcome}} `made` is the place of the latest word. */
    this.state = { made: 0, outcome: "unfinished" };
    /** @type {?string[]} The boxes, if they differ from the latest word's. */
    this.built = null;
    this.inHand = "";
  }

  get boxes() {
    return this.built ?? this.chain.graphemes[this.state.made];
  }

  get instruction() {
    return this.chain.instructions[this.state.made];
  }

  opening() {
    return this.rule;
  }

  tools() {
    const { page } = this;
    return [
      ...page.readingTools(this.instruction),
      page.tool("undo", () => this.build(null), !this.built),
    ];
  }

  /** @param {?string[]} boxes */
  build(boxes) {
    this.built = boxes;
    this.inHand = "";
    this.page.update("", this.boxes.join(", "));
  }

  /**
   * Put the tile in hand, if any, in place of so many boxes.
   * @param {number} place
   * @param {0 | 1} replaced
   */
  put(place, replaced) {
    const { boxes, inHand } = this;
    this.build([
      ...boxes.slice(0, place),
      ...(inHand ? [inHand] : []),
      ...boxes.slice(place + replaced),
    ]);
  }

  /**
   * Dragging a tile to a box or a gap is the same as tapping one and then the other.
   * @param {HTMLElement} tile
   * @param {string} card
   * @param {PointerEvent} start
   */
  drag(tile, card, start) {
    const { board } = this.page;
    tile.setPointerCapture(start.pointerId);
    tile.onpointermove = ({ buttons, clientX, clientY }) => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      if (!buttons || (!tile.style.transform && Math.hypot(x, y) < PIXELS_BEFORE_A_DRAG)) return;
      tile.style.transform = `translate(${x}px, ${y}px)`;
      if (this.inHand === card) return;
      this.inHand = card;
      board.querySelector(".word")?.replaceWith(this.drawWord());
    };
    tile.onpointerup = tile.onpointercancel = ({ clientX, clientY }) => {
      if (!tile.style.transform) return;
      const under = document
        .elementsFromPoint(clientX, clientY)
        .find((it) => it.matches(".word button:enabled"));
      if (under instanceof HTMLElement) under.click();
      else this.build(this.built);
    };
  }

  check() {
    const { page, chain, state } = this;
    const isRight = this.boxes.join() === chain.graphemes[state.made + 1].join();
    this.built = null;
    this.inHand = "";
    if (!isRight) {
      speak("en", `${page.say("sounds.try_again")} ${this.instruction}`);
      page.refuse(page.say("sounds.try_again"));
      return;
    }
    state.made += 1;
    if (state.made === chain.instructions.length) state.outcome = "solved";
    const verdict = page.say("right", { word: chain.chain[state.made] });
    speak("en", `${verdict} ${this.instruction ?? page.say("solved")}`);
    page.accept(
      state.outcome === "solved" ? "" : verdict,
      state.outcome === "solved" ? verdict : "",
    );
  }

  draw() {
    const { page, chain, state } = this;
    const made = chain.chain.map((text, place) =>
      element(
        "li",
        { class: classes({ made: place <= state.made }), "aria-hidden": place > state.made },
        place <= state.made && text,
      ),
    );
    const trail = element("ol", { class: "trail" }, ...made);
    if (state.outcome !== "unfinished")
      return [element("div", { class: "sounds finished" }, trail)];
    const cards = [...new Set(chain.cards)].map((card) => {
      const pick = () => {
        this.inHand = this.inHand === card ? "" : card;
        page.update(this.inHand && page.say("sounds.put_it"));
      };
      const attributes = {
        class: this.kindOf(card),
        "data-id": `card ${card}`,
        "aria-pressed": String(card === this.inHand),
      };
      const tile = button(attributes, pick, card.replace("_", "-"));
      tile.addEventListener("pointerdown", (event) => this.drag(tile, card, event));
      return tile;
    });
    const check = button(
      { class: "primary check", "data-id": "check" },
      () => this.check(),
      icon("tick"),
      page.say("sounds.check"),
    );
    return [
      element(
        "div",
        { class: "sounds" },
        trail,
        this.drawWord(),
        element("div", { class: "cards" }, ...cards),
        check,
      ),
    ];
  }

  /**
   * Teachers give vowels a colour of their own.
   * @param {string} grapheme
   */
  kindOf(grapheme) {
    return classes({ sound: true, vowel: /^[aeiou]/.test(grapheme), wide: grapheme.length > 2 });
  }

  /**
   * The boxes and the gaps between them take alternate columns. A split digraph has its vowel in
   * its box, its e after the next box, and an arc between the two.
   */
  drawWord() {
    const { page, boxes, inHand } = this;
    const longest = Math.max(...this.chain.graphemes.map((word) => word.length));
    const canAdd = inHand && boxes.length <= longest;
    /** @type {HTMLElement[]} */
    const parts = [];
    const gap = (/** @type {number} */ place) => {
      const attributes = {
        class: "gap",
        disabled: !canAdd,
        "aria-label": page.say("sounds.add", { number: place + 1 }),
      };
      parts.push(button(attributes, () => this.put(place, 0), "+"));
    };
    /** @type {HTMLElement[]} */
    const arcs = [];
    let split = { place: -1, column: 0, ending: "" };
    gap(0);
    boxes.forEach((grapheme, place) => {
      const [letters, ending] = grapheme.split("_");
      const label = page.say(inHand ? "sounds.change" : "sounds.drop", { sound: grapheme });
      parts.push(
        button(
          { class: this.kindOf(letters), "data-id": `box ${place}`, "aria-label": label },
          () => this.put(place, 1),
          letters,
        ),
      );
      if (ending)
        split = { place: Math.min(place + 1, boxes.length - 1), column: parts.length, ending };
      const isSplitHere = place === split.place;
      if (isSplitHere && place === boxes.length - 1) gap(place + 1);
      else if (isSplitHere) parts.push(element("span", { class: "gap" }));
      if (isSplitHere) {
        parts.push(
          element("span", { class: "sound vowel silent", "aria-hidden": true }, split.ending),
        );
        arcs.push(
          element("span", {
            class: "arc",
            style: `grid-column: ${split.column} / ${parts.length + 1}`,
          }),
        );
      }
      if (!isSplitHere || place < boxes.length - 1) gap(place + 1);
    });
    const across = Math.max(longest + 1, Math.ceil(parts.length / 2) - 1);
    return element(
      "div",
      { class: "word active", style: `--across: ${across}` },
      ...parts,
      ...arcs,
    );
  }

  result() {
    const facts = [this.page.say("boggle.words", { number: this.state.made })];
    return { heading: this.page.say("solved"), facts, dots: "●".repeat(this.state.made) };
  }
}
