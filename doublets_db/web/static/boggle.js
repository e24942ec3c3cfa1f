// The clock, tapping out a word, showing a word's path, and the referee's boxes.

import { type } from "./forms.js";
import { announce, isTouchScreen } from "./screen.js";

let deadline = null;

const die = (cell) => document.querySelector(`.die[data-cell="${cell}"]`);
const spelling = (cells) => cells.map((cell) => die(cell).dataset.letters).join("");

// The tapped tiles, each as "row,column", for as long as they end the word in the box.
function tappedPath() {
  if (!document.querySelector("button.die")) return [];
  const cells = document.querySelector("#tapped").value.split(" ").filter(Boolean);
  return document.querySelector("[name=word]").value.endsWith(spelling(cells)) ? cells : [];
}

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
  const path = tappedPath();
  const isBack = path.includes(cell);
  if (path.length && !isBack && !touch(path.at(-1), cell)) {
    die(cell).animate({ translate: ["0", "-4px", "4px", "0"] }, 200);
    return announce("That tile does not touch the last one.");
  }
  const box = document.querySelector("[name=word]");
  const typed = box.value.slice(0, box.value.length - spelling(path).length);
  const tapped = isBack ? path.slice(0, path.indexOf(cell)) : [...path, cell];
  type(box, typed + spelling(tapped));
  type(document.querySelector("#tapped"), tapped.join(" "));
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

// A reload must have a box for each player whose typing it puts back.
function noteBoxes() {
  const boxes = document.querySelector("[data-boxes]")?.dataset.boxes;
  if (!boxes) return;
  const address = new URL(location);
  address.searchParams.set("boxes", boxes);
  history.replaceState(null, "", address);
}

// At the referee's table, Enter goes on to the next box. Only the button scores the game.
function moveOnAtEnter(event) {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !target.matches("#score [type=text]")) return;
  event.preventDefault();
  event.stopPropagation();
  const controls = [...target.form.elements];
  controls[controls.indexOf(target) + 1].focus();
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const tile = target.closest("button.die");
  const chip = target.closest("[data-path]");
  if (chip) choose(chip);
  if (!tile) return;
  tap(tile.dataset.cell);
  // After a click, Enter is for the word. A touch screen's keyboard would cover the tiles.
  const next = isTouchScreen() ? "[data-quick] .primary" : "[name=word]";
  if (clicks) document.querySelector(next).focus({ preventScroll: true });
});
document.addEventListener("input", ({ target }) => {
  if (target.matches("[name=word], #tapped")) showPath(tappedPath());
});
document.addEventListener("shown", ({ detail: answeredAt }) => {
  const clock = document.querySelector("#clock[data-seconds]");
  deadline = clock && answeredAt + 1000 * clock.dataset.seconds;
  showPath(tappedPath());
  noteBoxes();
});
document.addEventListener("keydown", moveOnAtEnter, { capture: true });
setInterval(tick, 200);
