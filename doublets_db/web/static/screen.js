// Putting the server's answer on the screen, and keeping Back and reload true to it.
// After each change the document gets a "shown" event, with the time at which the answer came.

import { applyDrafts, keepDrafts, restoreDrafts } from "./drafts.js";

export const main = document.querySelector("main");
const STOPPED = "The server is not answering. Start it again, and then try once more.";

let shownAt = withoutHash(location.href);
let visits = 0;
let jobs = 0;

export const currentVisit = () => visits;

export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}

// Resolves to a `page`, a `file` to save, or a `failure` in words.
export async function ask(address, options) {
  try {
    const response = await fetch(address, options);
    const answer = { response, time: Date.now() };
    if (response.headers.get("Content-Disposition")?.startsWith("attachment")) {
      return { ...answer, file: await response.blob() };
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fault = page.querySelector("[data-failure]")?.textContent;
    if (!fault && page.querySelector("main")) return { ...answer, page };
    return { failure: fault ?? `The server refused that (${response.status}).` };
  } catch {
    return { failure: STOPPED };
  }
}

// A new address is a new place in the history. The one that is left keeps what was typed there.
export function goTo(answer, sentForm) {
  if (answer.response.url === shownAt) return update(answer, sentForm);
  const before = location.pathname;
  keepDrafts();
  history.pushState(null, "", answer.response.url);
  arrive();
  replace(answer);
  restoreDrafts();
  if (location.pathname !== before) scrollTo(0, 0);
}

// The same place, after a move or a refusal. The form that was sent is as the server has it.
export function update(answer, sentForm) {
  applyDrafts(() => replace(answer), sentForm);
}

// Focus what the page marks for it, and bring that into view with whatever goes with it.
export function reveal({ focus = true } = {}) {
  const errors = [...main.querySelectorAll("[aria-invalid], .error[autofocus]")];
  const target = errors[0] ?? main.querySelector("[autofocus]");
  if (focus) target?.focus({ preventScroll: true });
  const marked = [...main.querySelectorAll("[data-show]")];
  const faults = errors.map((control) => control.closest(".field, fieldset") ?? control);
  // Where they don't all fit, the last to be scrolled to is the one that is seen.
  const wanted = [...marked.reverse(), ...(errors.length ? faults.reverse() : [target])];
  for (const element of wanted.filter(Boolean)) {
    element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "nearest" });
  }
  const news = main.querySelectorAll(errors.length ? "[role=alert]" : "[data-announce]");
  announce([...news].map((element) => element.textContent).join(" "));
}

export function start() {
  const { type, responseStart = 0 } = performance.getEntriesByType("navigation")[0] ?? {};
  restoreDrafts();
  shown(Date.now() - performance.now() + responseStart);
  if (type === "back_forward") refresh();
  else if (type === "navigate" || main.querySelector("[data-quick]")) reveal();

  addEventListener("pagehide", keepDrafts);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  addEventListener("popstate", () => {
    if (withoutHash(location.href) === shownAt) return;
    keepDrafts();
    arrive();
    refresh({ isStale: true });
  });
}

// After Back, the browser's copy of a page may be out of date, or of another address altogether.
async function refresh({ isStale = false } = {}) {
  const visit = visits;
  const answer = await working(ask(location.href));
  if (visit !== visits) return;
  if (!answer.page) return isStale && location.reload();
  if (!isStale) keepDrafts();
  const focused = document.activeElement.id;
  replace(answer);
  restoreDrafts();
  if (main.querySelector("[data-quick]")) reveal();
  else document.getElementById(focused)?.focus({ preventScroll: true });
}

export async function working(job) {
  main.ariaBusy = Boolean(++jobs);
  try {
    return await job;
  } finally {
    main.ariaBusy = --jobs ? true : null;
  }
}

function arrive() {
  shownAt = withoutHash(location.href);
  visits += 1;
}

function replace({ page, time }) {
  document.title = page.title;
  page.querySelectorAll("noscript").forEach((element) => element.remove());
  for (const part of ["nav", "main"]) {
    document.querySelector(part).replaceChildren(...page.querySelector(part).childNodes);
  }
  shown(time);
}

function shown(time) {
  document.dispatchEvent(new CustomEvent("shown", { detail: time }));
}

function withoutHash(address) {
  return address.split("#")[0];
}
