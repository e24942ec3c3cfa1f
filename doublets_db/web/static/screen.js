// Asking the server, and showing its answer. Links, Back and reload are left to the browser.
// After each change the document gets a "shown" event, with the time at which the answer came.

import { drafts, fill, keepDrafts } from "./drafts.js";
import { Idiomorph } from "./idiomorph.js";

export const main = document.querySelector("main");
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
const STOPPED = "The server is not answering. Start it again, and then try once more.";

export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}

// Shows a message as the server does.
export function say(text) {
  const message = Object.assign(document.createElement("p"), { className: "message", textContent: text });
  document.querySelector("#messages").replaceChildren(message);
  holdMessages(true);
  announce(text);
}

// Resolves to an `address` to go to, a `page`, a `file` to save, or a `failure` in words.
export async function ask(address, options) {
  try {
    const response = await fetch(address, options);
    const time = Date.now();
    if (response.status === 204) return { address: response.headers.get("Location") };
    if (response.headers.get("Content-Disposition")?.startsWith("attachment")) {
      return { response, file: await response.blob() };
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fault = page.querySelector("[data-failure]")?.textContent;
    if (!fault && page.querySelector("main")) return { response, page, time };
    return { failure: fault ?? `The server refused that (${response.status}).` };
  } catch {
    return { failure: STOPPED };
  }
}

// Makes the screen match the answer to a refused form or a move. What is unchanged stays, and so
// do the focus, a phone's keyboard, chosen files, typing in other forms and a `box` that is in use.
export function update({ page, time }, sentForm, box) {
  const kept = drafts((control) => control.form !== sentForm);
  const beforeAttributeUpdated = (name, element) => !(name === "value" && element === box);
  page.querySelectorAll("noscript").forEach((element) => element.remove());
  // A datalist is made anew, because Chromium's tab crashes on leaving a page where one was moved.
  main.querySelectorAll("datalist").forEach((element) => element.remove());
  document.title = page.title;
  Idiomorph.morph(main, page.querySelector("main"), { callbacks: { beforeAttributeUpdated } });
  fill(kept);
  shown(time);
}

// Focuses the first error, or else what the page marks, and brings that into view along with
// anything marked data-show. A box marked data-focus is left alone on a touch screen, where it
// would raise the keyboard, and after a move so is every box.
export function reveal({ isMove = false } = {}) {
  const errors = [...main.querySelectorAll("[aria-invalid], .error[autofocus]")];
  const target = errors[0] ?? main.querySelector("[autofocus], [data-focus]");
  const waitsForATap = isTouchScreen() && target?.matches(isMove ? "input" : "[data-focus]");
  if (!waitsForATap) target?.focus({ preventScroll: true });
  holdMessages(true);
  const marked = [...main.querySelectorAll("[data-show]")];
  const faults = errors.map((control) => control.closest(".field, fieldset, .ticks > div") ?? control);
  // Where they don't all fit, the last to be scrolled to is the one that is seen.
  const wanted = [...marked.reverse(), ...(errors.length ? faults.reverse() : [target])];
  for (const element of wanted.filter(Boolean)) {
    element.scrollIntoView({ block: element.offsetHeight > 0.8 * innerHeight ? "start" : "nearest" });
  }
  const news = main.querySelectorAll(errors.length ? "[role=alert]" : "[data-announce]");
  announce([...news].map((element) => element.textContent).join(" "));
}

export function start() {
  const { type, responseStart = 0 } = performance.getEntriesByType("navigation")[0] ?? {};
  const hasMessage = main.querySelector(".message");
  const isReturn = type !== "navigate";
  keepDrafts(isReturn);
  shown(Date.now() - performance.now() + responseStart);
  if (!isReturn || hasMessage || main.querySelector("[data-quick]")) reveal();

  // A page that the browser kept in memory for Back may be out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  for (const event of ["pointerup", "keydown", "wheel", "touchmove"]) {
    addEventListener(event, () => holdMessages(false), { passive: true });
  }
}

// A message stays at the top of the window until the user does something else.
function holdMessages(isHeld) {
  document.querySelector("#messages").classList.toggle("fresh", isHeld);
}

function shown(time) {
  document.dispatchEvent(new CustomEvent("shown", { detail: time }));
}
