// Sends the forms marked data-live without leaving the page. They work without this too.

const main = document.querySelector("main");
let previous = Promise.resolve();

export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}

// `afterSwap` is called each time that the page's content is replaced.
export function goLive(afterSwap) {
  main.addEventListener("submit", (event) => {
    const form = event.target;
    if (!("live" in form.dataset)) return;
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form, event.submitter));
    form.elements.word.value = "";
    previous = previous
      .then(() => send(body))
      .then(afterSwap)
      .catch(() => location.reload());
  });
  afterSwap();
}

async function send(body) {
  const response = await fetch(location.href, { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const before = main.querySelector("#word");
  const wasTyping = document.activeElement === before;
  main.replaceChildren(...page.querySelector("main").childNodes);

  // A quick player has begun the next word by now.
  const after = main.querySelector("#word");
  if (after && before?.value) after.value = before.value;
  // On a touch screen, focus would raise the keyboard over the tiles.
  if (wasTyping || !matchMedia("(pointer: coarse)").matches) {
    main.querySelector("[autofocus]")?.focus({ preventScroll: true });
    after?.setSelectionRange(after.value.length, after.value.length);
  }
  announce(main.querySelector("[role=alert], [data-announce]")?.textContent ?? "");
}
