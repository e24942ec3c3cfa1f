// The card below a game that is over, and its line to share.

/**
 * @param {Page} page
 * @param {Result} result
 */
function drawResult(page, { heading, facts, dots, after = [] }) {
  const { puzzle, shown, say, sheet } = page;
  if (!puzzle) return null;
  const place = shown.indexOf(puzzle);
  const next = [...shown.slice(place + 1), ...shown.slice(0, place).reverse()].find(
    (it) => !page.isOver(it),
  );
  const { current } = page.progress.streaks(shown);
  const isTomorrow = (/** @type {Puzzle} */ it) =>
    Date.parse(it.day ?? "") - Date.parse(page.day) === 24 * 60 * 60 * 1000;
  const notes = [
    current > 0 && say("streak", { number: current }),
    puzzle.day === page.day && page.puzzles.some(isTomorrow) && say("tomorrow"),
  ];
  const name = puzzle.day ?? `#${page.puzzles.indexOf(puzzle) + 1}`;
  const line = `${sheet.title} ${name}: ${facts.filter(Boolean).join(", ")} ${dots}`.trim();
  const shared = element("p", { class: "shared", hidden: true }, line);
  const isEarlier = next?.day && shown.indexOf(next) < place;
  const onward =
    next &&
    button(
      { class: classes({ primary: !puzzle.day }) },
      () => page.open(next),
      say(isEarlier ? "earlier" : "on"),
    );
  const sharing = button(
    { class: classes({ primary: puzzle.day || !next }) },
    () => share(page, shared),
    icon("share"),
    say("share"),
  );
  return element(
    "section",
    { class: "result" },
    element("h3", { tabindex: -1 }, heading),
    element(
      "p",
      { class: "dots", "aria-hidden": true },
      ...[...dots].map((dot) => element("span", { class: classes({ full: dot === "●" }) })),
    ),
    element("p", {}, facts.filter(Boolean).join(" · ")),
    ...after,
    notes.some(Boolean) && element("p", { class: "quiet" }, notes.filter(Boolean).join(" ")),
    shared,
    element("div", { class: "actions" }, !(page.game instanceof PhonicsGame) && sharing, onward),
  );
}

/**
 * Where the clipboard is out of reach, as in some frames, the line is selected.
 * @param {Page} page
 * @param {HTMLElement} line
 */
async function share(page, line) {
  line.hidden = false;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(line.textContent ?? "");
  } catch {
    getSelection()?.selectAllChildren(line);
    isCopied = document.execCommand("copy");
  }
  page.tell(page.say(isCopied ? "copied" : "copy"));
  page.drawBoard();
}
