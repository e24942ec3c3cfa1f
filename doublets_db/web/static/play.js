// Shows the word being typed as tiles, with its changed letters marked, and copies the result.

import { announce } from "./screen.js";

function showDraft() {
  const draft = document.querySelector("#draft");
  if (!draft) return;
  const before = [...draft.dataset.after];
  const typed = [...document.querySelector("[name=word]").value.trim().toLowerCase().normalize()];
  const tiles = draft.querySelectorAll(".tile");
  const isAligned = tiles.length === before.length;
  tiles.forEach((tile, place) => {
    tile.firstChild.textContent = typed[place] ?? "";
    tile.classList.toggle("changed", isAligned && place < typed.length && typed[place] !== before[place]);
  });
  const changesTooMany = "oneChange" in draft.dataset && draft.querySelectorAll(".changed").length > 1;
  draft.classList.toggle("wrong", changesTooMany || typed.length > tiles.length);
}

for (const event of ["input", "shown"]) document.addEventListener(event, showDraft);

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy") return;
  const share = document.querySelector("#share");
  getSelection().selectAllChildren(share);
  const outcome = navigator.clipboard.writeText(share.textContent);
  announce((target.textContent = await outcome.then(() => "Copied", () => "Selected, ready to copy")));
});
