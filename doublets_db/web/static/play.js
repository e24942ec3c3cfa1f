// Shows the word being typed as tiles, with its changed letters marked, and copies the result.

import { announce, goLive } from "./live.js";

function showDraft() {
  const draft = document.querySelector("#draft");
  if (!draft) return;
  const before = [...draft.dataset.after];
  const typed = [...document.querySelector("#word").value.trim().toLowerCase().normalize()];
  [...draft.children].forEach((tile, place) => {
    tile.textContent = typed[place] ?? "";
    tile.classList.toggle("changed", place < typed.length && typed[place] !== before[place]);
  });
  const changes = draft.querySelectorAll(".changed").length;
  draft.classList.toggle("wrong", changes > 1 || typed.length > before.length);
}

document.addEventListener("input", showDraft);
document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy") return;
  const share = document.querySelector("#share");
  getSelection().selectAllChildren(share);
  await navigator.clipboard.writeText(share.textContent);
  announce((target.textContent = "Copied"));
});
goLive(showDraft);
