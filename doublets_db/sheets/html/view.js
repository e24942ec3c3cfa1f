// The parts that every kind of game is drawn with. Text reaches the page only as text nodes.

/**
 * What the page needs from a kind of game.
 * @typedef {object} Game
 * @property {{outcome: Outcome}} state All that is kept.
 * @property {?Letters} letters If the game is typed.
 * @property {string} rule
 * @property {string} help
 * @property {string} label Under the heading.
 * @property {(typed: string[]) => Child[]} draw
 * @property {() => Child[]} tools The buttons below the board.
 * @property {() => string} opening What to say when the game is opened.
 * @property {() => Result} result
 * @property {() => Entry} [entry]
 *
 * What is being asked for, in a game that is typed.
 * @typedef {object} Entry
 * @property {string} label
 * @property {number} most Letters.
 * @property {(typed: string[]) => void} submit
 * @property {(typed: string[]) => boolean} [isComplete] If so, it need not wait for Enter.
 * @property {(by: number) => void} [shift] Go to another blank.
 *
 * @typedef {{heading: string, facts: string[], dots: string, after?: Child[]}} Result
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {?string} day
 * @property {string} prompt
 * @property {Section} section
 * @property {(page: Page) => Game} begin
 *
 * @typedef {Node | string | false | null | undefined} Child
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * The names whose conditions hold, for a class attribute.
 * @param {Record<string, unknown>} conditions
 */
function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/**
 * A button with a `data-id` keeps the focus when the page is drawn again.
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => made.getAttribute("aria-disabled") || action());
  return made;
}

// Strokes on a square of 24.
const ICONS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  all: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  help: "M12 2a10 10 0 100 20 10 10 0 000-20M9.2 9.5a2.8 2.8 0 114.3 2.4c-1 .6-1.5 1.1-1.5 2.1M12 17.3v.1",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-4",
  hint: "M9 17v-2a6 6 0 116 0v2zM10 21h4",
  give_up: "M6 21V4h12l-3 4.5 3 4.5H6",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  listen: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  adult: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6 0 0116 0",
  tick: "M5 13l5 5 9-11",
};

/** @param {keyof ICONS} name */
function icon(name) {
  const holder = element("span", { class: "icon", "aria-hidden": true });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
  return holder;
}

/**
 * A row of boxes, which a screen reader hears as its label.
 * @param {string} label
 * @param {string[]} boxes
 * @param {(place: number) => Record<string, unknown>} marks Each box's classes.
 */
function tiles(label, boxes, marks = () => ({})) {
  const drawn = boxes.map((letter, place) =>
    element(
      "span",
      { class: classes({ tile: true, ...marks(place) }), style: `--place: ${place}` },
      letter,
    ),
  );
  return element("span", { class: "tiles", role: "img", "aria-label": label }, ...drawn);
}

/**
 * The row that is being typed, with a caret in its next box.
 * @param {string} label
 * @param {string[]} typed As drawn.
 * @param {string[]} faint What shows in each box until it is typed in.
 * @param {number[]} shaded
 */
function typedTiles(label, typed, faint, shaded) {
  const boxes = Array.from(
    { length: Math.max(typed.length, faint.length) },
    (_, at) => typed[at] ?? faint[at],
  );
  return tiles(label, boxes, (place) => ({
    typed: place < typed.length,
    faint: place >= typed.length,
    caret: place === typed.length,
    shaded: shaded.includes(place),
  }));
}

/**
 * A voice that speaks without sending its words anywhere.
 * @param {?string} language
 */
function localVoice(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter((it) => it.localService && it.lang.startsWith(language ?? "en"));
  const own = local.filter((it) => it.lang.replace("_", "-") === navigator.language);
  return local.find((it) => it.default) ?? own[0] ?? local[0];
}

/**
 * Say the text, if there is a local voice.
 * @param {?string} language
 * @param {string} text
 */
function speak(language, text) {
  const voice = localVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.8 }));
}
