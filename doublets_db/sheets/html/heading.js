// What stands above the board: the way to other puzzles, and the prompt.

/**
 * @param {Page} page
 */
function drawHeading(page) {
  const { puzzle, game, shown, say, wording } = page;
  const notice = noticeOfDay(page);
  if (!puzzle || !game) return [element("h2", {}, notice)];
  const arrow = (/** @type {"back" | "on"} */ name, /** @type {Puzzle | undefined} */ other) => {
    const attributes = {
      class: "round",
      "data-id": name,
      "aria-label": say(name),
      "aria-disabled": !other,
    };
    return button(attributes, () => other && page.open(other), icon(name));
  };
  const { day } = puzzle;
  const year = day?.slice(0, 4) === page.day.slice(0, 4) ? undefined : "numeric";
  const name = day
    ? wording.date(day, { weekday: "long", day: "numeric", month: "long", year })
    : page.nameOf(puzzle);
  const label = [day === page.day && say("today"), game.label].filter(Boolean).join(" · ");
  const title = element("div", {}, element("h2", {}, name), label && element("p", {}, label));
  const place = shown.indexOf(puzzle);
  return [
    place === shown.length - 1 && notice && element("p", { class: "notice" }, notice),
    element("nav", {}, arrow("back", shown[place - 1]), title, arrow("on", shown[place + 1])),
    puzzle.prompt && element("p", { class: "prompt", dir: "auto" }, puzzle.prompt),
  ];
}

/**
 * Why there is no puzzle for today, or "" if there is one.
 * @param {Page} page
 */
function noticeOfDay(page) {
  const days = page.puzzles.flatMap((puzzle) => puzzle.day ?? []);
  if (!days.length || days.includes(page.day)) return "";
  const next = days.find((day) => day > page.day);
  if (!next) return page.say("ended", { date: page.wording.date(days[days.length - 1]) });
  return page.say(next === days[0] ? "begins" : "resumes", { date: page.wording.date(next) });
}
