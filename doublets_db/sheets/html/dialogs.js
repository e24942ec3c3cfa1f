// What the dialogs show: all the puzzles, on a calendar for a series, and how to play.

/** @param {Page} page */
function drawAllPuzzles(page) {
  const { say, progress, shown } = page;
  const solved = shown.filter((puzzle) => progress.outcome(puzzle) === "solved").length;
  const figures = [["solved_count", `${solved}/${shown.length}`]];
  if (page.isSeries) {
    const { current, best } = progress.streaks(shown);
    figures.push(["streak_count", String(current)], ["best_streak", String(best)]);
  }
  const drawn = figures.map(([name, figure]) =>
    element("div", {}, element("dt", {}, say(name)), element("dd", {}, figure)),
  );
  // A day has room for one puzzle. Any other goes by its number.
  const byDay = new Map(
    [...shown].reverse().flatMap((puzzle) => (puzzle.day ? [[puzzle.day, puzzle]] : [])),
  );
  const numbered = shown.filter((puzzle) => byDay.get(puzzle.day ?? "") !== puzzle);
  const months = [...new Set([...byDay.keys()].map((day) => day.slice(0, 7)))].sort().reverse();
  const choices = numbered.map((puzzle) =>
    puzzleChoice(page, puzzle, page.puzzles.indexOf(puzzle) + 1),
  );
  return [
    element("dl", { class: "figures" }, ...drawn),
    ...months.flatMap((month) => drawMonth(page, month, byDay)),
    choices.length > 0 && element("div", { class: "choices" }, ...choices),
    button({ class: "plain" }, () => page.confirm("clear", () => page.clear()), say("clear")),
  ];
}

/**
 * Weeks begin on Monday, as a ramped series does.
 * @param {Page} page
 * @param {string} month YYYY-MM
 * @param {Map<string, Puzzle>} byDay
 */
function drawMonth(page, month, byDay) {
  const { wording } = page;
  const first = new Date(`${month}-01`);
  const length = new Date(
    Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0),
  ).getUTCDate();
  const unread = { class: "quiet", "aria-hidden": true };
  // The first of January 2024 was a Monday.
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    element("span", unread, wording.date(`2024-01-0${day}`, { weekday: "narrow" })),
  );
  const days = Array.from({ length }, (_, place) => {
    const puzzle = byDay.get(`${month}-${String(place + 1).padStart(2, "0")}`);
    return puzzle
      ? puzzleChoice(page, puzzle, place + 1)
      : element("span", unread, String(place + 1));
  });
  days[0].style.gridColumnStart = String(first.getUTCDay() || 7);
  return [
    element("h3", {}, wording.date(`${month}-01`, { month: "long", year: "numeric" })),
    element("div", { class: "choices month" }, ...weekdays, ...days),
  ];
}

/**
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {number} number
 */
function puzzleChoice(page, puzzle, number) {
  const outcome = page.progress.outcome(puzzle);
  const label = `${page.nameOf(puzzle)}: ${page.say(`is_${outcome}`)}`;
  const choose = () => {
    page.dialog.close();
    page.open(puzzle);
  };
  return button(
    { class: outcome, "aria-label": label, "aria-current": puzzle === page.puzzle },
    choose,
    String(number),
  );
}

/**
 * @param {Page} page
 * @param {Game} game
 */
function drawHelp(page, game) {
  const rows = (page.puzzle?.section.example ?? []).map(({ boxes, shaded }) =>
    element(
      "li",
      {},
      tiles(boxes.join("").toLowerCase(), boxes, (place) => ({ shaded: shaded.includes(place) })),
    ),
  );
  const hasExample = rows.length > 0 && !(game instanceof GridGame);
  return [
    element("p", {}, game.rule),
    hasExample &&
      element("ol", { class: "ladder example", "aria-label": page.say("page.example") }, ...rows),
    element("p", {}, game.help),
    page.isSeries && element("p", {}, page.say("help_series")),
  ];
}
