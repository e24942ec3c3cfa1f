"""Every page fits a phone, and axe-core finds no serious fault in it, light or dark."""

import pytest

from tests.web.browsers import fill, fits, press

BOARD = "perx/latg/xine/xxxx"


def nothing(database):
    pass


def a_run(database):
    database.solve("black", "white", strategy="stack")
    database.compare([("cat", "dog")])


def a_match(database):
    database.boggle.score(BOARD, {"Ann": "pea perg", "Bo": "tine pea"}, match="sunday")


def games(database):
    database.check("cat cot dot dog", record=True)
    database.play("cold", "warm")
    a_match(database)


# Each path, with what must be stored before it is opened.
PAGES = {
    "solve": ("/", nothing),
    "solved": ("/?start=black&end=white&all=on", nothing),
    "no chain": ("/?start=head&end=tail&steps=2", nothing),
    "refused": ("/?start=hxad&end=tails&moves=&steps=x", nothing),
    "play": ("/play", games),
    "doublet": ("/play/1", lambda database: database.play("cold", "warm")),
    "clued ladder": ("/play/1", lambda database: database.play_clued(seed=1)),
    "review": ("/play/1", games),
    "checked": ("/play/check?chain=cat+cut+cot+dot+dog", nothing),
    "boggle": ("/boggle", a_match),
    "boggle game": ("/boggle/1", lambda database: database.boggle.play(size=6, seconds=600)),
    "boggle over": ("/boggle/1", lambda db: db.boggle.finish(db.boggle.play("ca/ts").id)),
    "board": ("/boggle/solve?board=ca/ts", nothing),
    "dealt": ("/boggle/deal?seed=1&size=4", nothing),
    "paused": ("/boggle/1", lambda db: db.boggle.pause(db.boggle.play("ca/ts", seconds=600).id)),
    "referee": ("/boggle/referee", nothing),
    "scored": ("/boggle/1", a_match),
    "puzzles": ("/puzzles", nothing),
    "set": ("/puzzles/1", lambda db: db.drafts.add(db.puzzles(number=2, clues=True))),
    "collection": (
        "/puzzles/collection?name=term",
        lambda database: database.puzzles(number=2, clues=True, collection="term"),
    ),
    "phonics": ("/phonics", lambda database: database.phonics(stage=1, collection="term")),
    "word chains": ("/phonics?stage=1&words=20&seed=1", nothing),
    "phonics collection": (
        "/phonics/collection?name=term",
        lambda database: database.phonics(stage=7, collection="term"),
    ),
    "lists": ("/lists", nothing),
    "games": ("/games", games),
    "runs": ("/runs", a_run),
    "run": ("/runs/1", a_run),
    "meaning": ("/define?word=cat", nothing),
    "not found": ("/runs/1", nothing),
}


@pytest.fixture
def check(page, axe):
    page.set_viewport_size({"width": 320, "height": 560})

    def check():
        page.evaluate("document.querySelectorAll('details').forEach(it => { it.open = true })")
        assert fits(page)
        is_cut = "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).length"
        assert page.locator(".board-frame, .records, .records td").evaluate_all(is_cut) == 0
        axe(page)

    return check


@pytest.mark.parametrize("name", PAGES)
def test_a_page(name, page, database, check):
    path, store = PAGES[name]
    store(database)
    assert page.goto(path).status == {"refused": 400, "not found": 404}.get(name, 200)
    check()


def test_no_page_is_left_out(app):
    routes = app.url_map.bind("localhost")
    checked = {routes.match(path.partition("?")[0])[0] for path, _ in PAGES.values()}
    pages = {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    assert pages - checked == {"static"}


def test_a_lists_report_a_question_and_a_message(page, check):
    page.goto("/lists")
    fill(page, Or_paste_the_words="cat\ncot\ndot\ndog\ncog\ncut\nx-ray")
    press(page, "Add the list")
    check()
    press(page, "Remove")
    check()
    press(page, "Yes, remove it")
    check()


def test_a_meaning_over_a_page(page, check):
    page.goto("/?start=cat&end=dog")
    page.locator(".ladder a").first.click()
    page.locator("#meaning").wait_for()
    check()


def test_the_locked_page(page, check):
    page.context.clear_cookies()
    assert page.goto("/?key=wrong").status == 403
    check()


def test_axe_can_fail(chromium, axe):
    with chromium.new_page() as page:
        page.set_content("<button></button>")
        with pytest.raises(AssertionError, match="button-name"):
            axe(page)
