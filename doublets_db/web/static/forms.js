// Sends every form: once, in the order pressed, and without leaving the page if that fails.
// A game's form is marked data-quick. Its box is emptied at once, ready for the next word.

import { ask, currentVisit, goTo, main, reveal, update, working } from "./screen.js";

let queue = Promise.resolve();
let clickEnded = Promise.resolve();
let hasMoved = false; // Whether the latest click has already led to another page, or to a question.

main.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if ("native" in form.dataset) return;
  event.preventDefault();
  const isMove = isQuick(form) && !button?.name;
  const word = isMove ? form.elements.word.value : "";
  if (isMove ? !word.trim() : (isQuick(form) ? button : form).ariaBusy) return;
  const fields = new FormData(form, button);
  const limit = form.dataset.mostMegabytes;
  if (sizeOf(fields) > limit * 2 ** 20) return fail(form, button, `This form takes at most ${limit} MB.`);

  if (isMove) type(form.elements.word, "");
  const busy = [form, button].filter(Boolean);
  busy.forEach((element) => (element.ariaBusy = true));
  main.querySelector(".failure")?.remove();
  const visit = currentVisit();
  const job = async () => {
    const answer = await send(form, fields);
    await clickEnded;
    busy.forEach((element) => (element.ariaBusy = null));
    if (visit === currentVisit()) settle(answer, form, button, word);
  };
  queue = working(queue.then(job)).catch(reportError);
});

// A click is lost if the page is replaced between its press and its release.
main.addEventListener("pointerdown", () => {
  clickEnded = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, 500);
  });
});

// The second half of a double click must not press whatever the next page has in that spot.
main.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) hasMoved = false;
    if (!hasMoved) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
main.addEventListener("beforetoggle", () => (hasMoved = true), { capture: true });
main.addEventListener("mousedown", (event) => hasMoved && event.detail > 1 && event.preventDefault());

// In a form of several parts, Enter presses the main button of its own part.
main.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target.type !== "text") return;
  const button = event.target.closest("form, section")?.querySelector("button.primary");
  if (!button) return;
  event.preventDefault();
  button.click();
});

export function type(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function send(form, fields) {
  const address = new URL(form.getAttribute("action"), location.href);
  if (form.enctype === "multipart/form-data") return ask(address, { method: "POST", body: fields });
  const body = new URLSearchParams(fields);
  if (form.method === "post") return ask(address, { method: "POST", body });
  address.search = body;
  return ask(address);
}

function settle(answer, sent, button, word) {
  const form = sent.isConnected ? sent : document.getElementById(sent.getAttribute("id"));
  if (answer.failure) {
    if (word && form && !form.elements.word.value) type(form.elements.word, word);
    fail(form, button, answer.failure);
  } else if (answer.file) {
    save(answer);
  } else if (isQuick(sent)) {
    showMove(answer, form);
  } else if (answer.response.ok && (answer.response.redirected || sent.method === "get")) {
    hasMoved = true;
    goTo(answer, form);
    reveal();
  } else {
    update(answer, form);
    reveal();
  }
}

function showMove(answer, form) {
  const before = form?.elements.word;
  // On a touch screen, focus would raise the keyboard over the tiles.
  const focus = document.activeElement === before || !matchMedia("(pointer: coarse)").matches;
  update(answer, form);
  reveal({ focus });
  const box = main.querySelector("[data-quick]")?.elements.word;
  if (!box) return;
  // A quick player has begun the next word by now. Otherwise a refused one is ready to type over.
  const isBegun = before?.value && before.value !== before.defaultValue;
  if (isBegun) box.value = before.value;
  box.setSelectionRange(box.ariaInvalid && !isBegun ? 0 : box.value.length, box.value.length);
  document.dispatchEvent(new Event("moved"));
}

function save({ response, file }) {
  const header = response.headers.get("Content-Disposition");
  const [, encoded] = header.match(/filename\*=UTF-8''(\S+)/) ?? [];
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : header.match(/filename="?([^";]*)/)[1];
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  for (const error of main.querySelectorAll(".error")) error.remove();
  for (const control of main.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}

function fail(form, button, text) {
  main.querySelector(".failure")?.remove();
  const message = Object.assign(document.createElement("p"), { className: "error failure", role: "alert" });
  message.textContent = text;
  const beside = button?.isConnected && button.closest(".row, .actions");
  if (beside) beside.after(message);
  else (form ?? main).append(message);
  message.scrollIntoView({ block: "nearest" });
}

function isQuick(form) {
  return "quick" in form.dataset;
}

function sizeOf(fields) {
  return [...fields.values()].reduce((total, value) => total + new Blob([value]).size, 0);
}
