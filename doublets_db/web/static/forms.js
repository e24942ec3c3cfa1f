// Sends each POST form once, in the order pressed. If it succeeds the browser goes to the result's
// address. If it is refused, or the server has stopped, the page stays with all that was typed.
// A game's form is marked data-quick. It never leaves the page, and its box is emptied at once.

import { forgetDraft } from "./drafts.js";
import { ask, main, reveal, say, update } from "./screen.js";

let queue = Promise.resolve();
let waiting = 0;
let hasMoved = true; // Whether the latest click has already led to this page, or to a question.

main.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.method === "get") return forgetDraft(form);
  event.preventDefault();
  const box = isQuick(form) && !button?.name ? form.elements.word : null;
  if (box ? !box.value.trim() : (isQuick(form) ? button : form).ariaBusy) return;
  const fields = new FormData(form, button);
  if (box) type(box, "");
  main.querySelector(".failure")?.remove();
  main.querySelector(":popover-open")?.hidePopover();

  waiting += 1;
  for (const element of [main, form, button]) element?.setAttribute("aria-busy", true);
  queue = queue.then(() => submit(form, button, fields, box)).catch(reportError);
});

// The second half of a double click must not press whatever is next in that spot.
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

// Advice about one file must not act on the next, which may be written under another name.
main.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  for (const remedy of target.form.querySelectorAll(".remedy")) remedy.replaceWith(remedy.textContent);
});

export function type(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

async function submit(form, button, fields, box) {
  const failure = await faultInFiles(form, fields);
  const answer = failure ? { failure } : await send(form, button, fields);
  if (answer.address) {
    forgetDraft(form);
    return location.assign(answer.address); // The form stays busy until the page has gone.
  }
  for (const element of [form, button]) element?.removeAttribute("aria-busy");
  // A quick player has begun the next word by now. If not, a refused one is ready to type over.
  if (box && !box.value && !answer.response?.ok) {
    type(box, fields.get("word"));
    box.select();
  }
  if (answer.failure) fail(form, button, answer.failure);
  else if (answer.file) save(answer);
  else {
    update(answer, form, isQuick(form) && form.elements.word);
    reveal({ isMove: isQuick(form) });
  }
  waiting -= 1;
  main.ariaBusy = waiting ? true : null;
}

function send(form, button, fields) {
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const headers = isQuick(form) ? {} : { "Navigates-Itself": "yes" };
  return ask(address, { method: "POST", body, headers });
}

async function faultInFiles(form, fields) {
  const limit = form.dataset.mostMegabytes;
  if (!limit) return null;
  const values = [...fields.values()];
  if (new Blob(values).size > limit * 2 ** 20) return `This form takes at most ${limit} MB.`;
  for (const file of values.filter((value) => value instanceof File && value.name)) {
    // A browser will not read a file that has been saved again since it was chosen.
    if (await file.slice(0, 1).arrayBuffer().then(() => false, () => true)) {
      form.querySelector("[type=file]").value = "";
      clearErrors(form); // They were about what the file held before.
      return `${file.name} has changed since you chose it. Choose it again.`;
    }
  }
  return null;
}

function save({ response, file }) {
  const header = response.headers.get("Content-Disposition");
  const [, encoded] = header.match(/filename\*=UTF-8''(\S+)/) ?? [];
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : header.match(/filename="?([^";]*)/)[1];
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  clearErrors(main);
  say(`Downloaded ${link.download}.`);
}

function clearErrors(part) {
  for (const error of part.querySelectorAll(".error")) error.remove();
  for (const control of part.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}

function fail(form, button, text) {
  main.querySelector(".failure")?.remove();
  const message = Object.assign(document.createElement("p"), { className: "error failure", role: "alert" });
  message.textContent = text;
  const beside = button?.checkVisibility() && button.closest(".row, .actions");
  if (beside) beside.after(message);
  else (form.isConnected ? form : main).append(message);
  message.scrollIntoView({ block: "nearest" });
}

function isQuick(form) {
  return "quick" in form.dataset;
}
