// The clock, tapping out a word, and showing a word's path.

import { type } from "./forms.js";
import { announce } from "./screen.js";

let path = []; // The tiles that end the word in the box, each as "row,column".
let deadline = null;

const die = (cell) => document.querySelector(`.die[data-cell="${cell}"]`);
const spelling = (cells) => cells.map((cell) => die(cell).dataset.letters).join("");

function touch(a, b) {
  const [from, to] = [a, b].map((cell) => cell.split(","));
  return Math.abs(from[0] - to[0]) <= 1 && Math.abs(from[1] - to[1]) <= 1;
}

function showPath(cells) {
  for (const tile of document.querySelectorAll(".die")) {
    const place = cells.indexOf(tile.dataset.cell);
    if (place < 0) delete tile.dataset.step;
    else tile.dataset.step = place + 1;
    if (tile.matches("button")) tile.ariaPressed = place >= 0;
  }
}

// A tile that is already in the word takes it back to just before that tile.
function tap(cell) {
  const isBack = path.includes(cell);
  if (path.length && !isBack && !touch(path.at(-1), cell)) {
    die(cell).animate({ translate: ["0", "-4px", "4px", "0"] }, 200);
    return announce("That tile does not touch the last one.");
  }
  const box = document.querySelector("[name=word]");
  const typed = box.value.slice(0, box.value.length - spelling(path).length);
  const tapped = isBack ? path.slice(0, path.indexOf(cell)) : [...path, cell];
  type(box, typed + spelling(tapped));
  showPath((path = tapped));
}

function choose(chip) {
  document.querySelector(".chip[aria-current]")?.removeAttribute("aria-current");
  chip.ariaCurrent = true;
  showPath(chip.dataset.path.split(" "));
}

// The seconds are rounded down, so the server always has at least the time that is shown.
function tick() {
  const clock = document.querySelector("#clock");
  if (!clock || deadline === null) return;
  const left = Math.max(0, Math.floor((deadline - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("low", left <= 15);
  if (Date.now() >= deadline) {
    deadline = null;
    document.querySelector("#finish").click();
  }
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const tile = target.closest("button.die");
  const chip = target.closest("[data-path]");
  if (chip) choose(chip);
  if (!tile) return;
  tap(tile.dataset.cell);
  // After a click, Enter is for the word. A touch screen's keyboard would cover the tiles.
  const next = matchMedia("(pointer: coarse)").matches ? "[data-quick] .primary" : "[name=word]";
  if (clicks) document.querySelector(next).focus({ preventScroll: true });
});
document.addEventListener("input", ({ target }) => target.name === "word" && showPath((path = [])));
document.addEventListener("shown", ({ detail: answeredAt }) => {
  const clock = document.querySelector("#clock");
  deadline = clock && answeredAt + 1000 * clock.dataset.seconds;
  // A word that was being tapped out while the last one was judged is still in the box.
  showPath(document.querySelector("button.die") ? path : []);
});
setInterval(tick, 200);
