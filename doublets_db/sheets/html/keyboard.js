// Typing, on the screen's keys or on real ones. A real field takes the text, so that dead keys,
// pasting and screen readers all work.

/** @type {Record<string, string>} */
const LATIN_KEYS = {
  de: "qwertzuiop asdfghjkl yxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  any: "qwertyuiop asdfghjkl zxcvbnm",
};
const OTHER_KEYS = [
  "йцукенгшщзх фывапролджэ ячсмитьбю",
  "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
];
const MOST_IN_A_ROW = 11;
const MOST_EXTRA_ROWS = 4;

/**
 * The usual layout for the alphabet, under rows for any letters that it lacks. Where there would be
 * too many, as for kana, there are none, and the device's own keyboard is used.
 * @param {Letters} letters
 * @returns {string[][]}
 */
function keyRows({ language, alphabet }) {
  const layouts = [LATIN_KEYS[language] ?? LATIN_KEYS.any, ...OTHER_KEYS];
  const shared = (/** @type {string} */ keys) =>
    [...keys].filter((key) => alphabet.has(key)).length;
  const [layout] = layouts.filter(shared).sort((a, b) => shared(b) - shared(a));
  if (!layout) return [];
  const others = [...alphabet].filter((it) => it !== "ς" && !layout.includes(it));
  others.sort(new Intl.Collator(language).compare);
  const count = Math.ceil(others.length / MOST_IN_A_ROW);
  if (count > MOST_EXTRA_ROWS) return [];
  const width = Math.ceil(others.length / count);
  const extra = Array.from({ length: count }, (_, row) =>
    others.slice(row * width, (row + 1) * width),
  );
  return [...extra, ...layout.split(" ").map((row) => [...row])];
}

class Keyboard {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    const asTyped = {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "none",
      spellcheck: "false",
    };
    this.field = element("input", { type: "text", enterkeyhint: "enter", ...asTyped });
    this.keys = element("div", { class: "keys", dir: "ltr" });
    this.element = element("div", { class: "keyboard" }, this.field, this.keys);
    this.field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.set(this.field.value);
    });
    this.field.addEventListener("compositionend", () => this.set(this.field.value));
    document.addEventListener("keydown", (event) => this.pressed(event));
    /** @type {string[]} */
    this.typed = [];
  }

  /** @param {?Letters} letters */
  layOut(letters) {
    const rows = letters ? keyRows(letters) : [];
    this.field.inputMode = rows.length ? "none" : "text";
    this.field.className = rows.length ? "unseen" : "";
    const key = (/** @type {string} */ letter) =>
      button(
        { tabindex: -1 },
        () => this.set(this.typed.join("") + letter),
        letters?.drawn(letter),
      );
    const wide = (/** @type {"enter" | "erase"} */ name, /** @type {() => void} */ action) =>
      button({ class: name, tabindex: -1, "aria-label": this.page.say(name) }, action, icon(name));
    const drawn = rows.map((row) => element("div", {}, ...row.map(key)));
    drawn[rows.length - 1]?.prepend(wide("enter", () => this.submit()));
    drawn[rows.length - 1]?.append(wide("erase", () => this.set(this.typed.slice(0, -1).join(""))));
    this.keys.style.setProperty("--across", String(Math.max(10, ...rows.map((row) => row.length))));
    this.keys.classList.toggle("tall", rows.length > 3);
    fill(this.keys, ...drawn);
  }

  clear() {
    this.typed = [];
    this.field.value = "";
  }

  /** @param {string} text */
  set(text) {
    const { entry, game } = this.page;
    if (!entry || !game?.letters) return;
    this.typed = game.letters.typed(text).slice(0, entry.most);
    this.field.value = this.typed.join("");
    if (entry.isComplete?.(this.typed)) entry.submit(this.typed);
    else this.page.drawBoard();
  }

  submit() {
    this.page.entry?.submit(this.typed);
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const { entry } = this.page;
    if (!entry || event.isComposing || document.querySelector("dialog[open]")) return;
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === "Enter" && !isOnButton) {
      event.preventDefault(); // Or the key would go on to press whatever takes the focus.
      if (!event.repeat) this.submit();
    } else if (entry.shift && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      event.preventDefault();
      entry.shift(event.key === "ArrowUp" ? -1 : 1);
    } else if (
      /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key) &&
      !event.ctrlKey &&
      !event.metaKey
    ) {
      this.field.focus({ preventScroll: true });
    }
  }
}
