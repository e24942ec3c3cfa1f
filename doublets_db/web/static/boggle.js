// The clock, tapping out a word, and showing a word's path.

import { goLive } from "./live.js";

let path = []; // Cells, as "row,column".
let deadline = null;

const die = (cell) => document.querySelector(`.die[data-cell="${cell}"]`);

function touch(a, b) {
  const [from, to] = [a, b].map((cell) => cell.split(","));
  return Math.abs(from[0] - to[0]) <= 1 && Math.abs(from[1] - to[1]) <= 1;
}

function showPath(cells) {
  path = cells;
  for (const tile of document.querySelectorAll(".die")) {
    const place = cells.indexOf(tile.dataset.cell);
    if (place < 0) delete tile.dataset.step;
    else tile.dataset.step = place + 1;
    if (tile.matches("button")) tile.setAttribute("aria-pressed", place >= 0);
  }
}

// A tile that is already in the word takes it back to just before that tile.
function tap(cell) {
  if (path.includes(cell)) showPath(path.slice(0, path.indexOf(cell)));
  else showPath(path.length && touch(path.at(-1), cell) ? [...path, cell] : [cell]);
  document.querySelector("#word").value = path.map((each) => die(each).dataset.letters).join("");
}

function choose(chip) {
  document.querySelector(".chip[aria-pressed=true]")?.setAttribute("aria-pressed", false);
  chip.setAttribute("aria-pressed", true);
  showPath(chip.dataset.path.split(" "));
}

function tick() {
  const clock = document.querySelector("#clock");
  if (!clock || deadline === null) return;
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("low", left <= 15);
  if (!left) {
    deadline = null;
    document.querySelector("#finish").click();
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.letters) tap(button.dataset.cell);
  if (button?.dataset.path) choose(button);
});
document.addEventListener("input", () => showPath([]));
document.addEventListener("submit", () => showPath([]));
setInterval(tick, 250);
goLive(() => {
  const clock = document.querySelector("#clock");
  if (clock) deadline ??= Date.now() + 1000 * clock.dataset.seconds;
  showPath(clock ? path : []);
  tick();
});
