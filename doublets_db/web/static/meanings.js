// Shows a chosen word's meaning over the page, which stays as it is.

import { announce, ask } from "./screen.js";

const panel = document.querySelector("#meaning");
let latest;

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-meaning]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  latest = link;
  const { page, failure } = await ask(link.getAttribute("href"));
  if (link !== latest) return;
  const content = page?.querySelector("[data-definition]") ?? page?.querySelector(".error").textContent;
  panel.lastElementChild.replaceChildren(content ?? failure);
  panel.togglePopover(true);
  panel.scrollTop = 0;
  const [word, cover] = [link, panel].map((element) => element.getBoundingClientRect());
  const isBeside = word.right < cover.left || word.left > cover.right;
  if (!isBeside && word.bottom > cover.top) scrollBy(0, word.bottom - cover.top + 8);
  announce(panel.lastElementChild.textContent);
});

document.addEventListener("shown", () => {
  latest = null;
  panel.togglePopover(false);
});
