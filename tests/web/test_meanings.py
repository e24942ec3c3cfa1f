from playwright.sync_api import expect


def test_choosing_a_word_shows_its_meaning_on_any_page(page, database):
    database.solve("cat", "dog")
    database.check("cat cot dot dog", record=True)
    database.drafts.add(database.puzzles(start="cat", end="dog"))
    for path, selector in [
        ("/?start=cat&end=dog", ".ladder a"),
        ("/?start=cat&end=dog", ".diagram a"),
        ("/?start=cat&end=dog&all=on", ".chains a"),
        ("/play/1", ".ladder a"),
        ("/boggle/solve?board=ca/xt", ".chip"),
        ("/puzzles/1", ".answer a"),
        ("/runs", ".history th a"),
    ]:
        page.goto(path)
        address = page.url
        page.locator(selector, has_text="cat").first.click()
        expect(page.locator("#meaning:visible")).to_contain_text("feline")
        page.keyboard.press("Escape")
        expect(page.locator("#meaning")).to_be_hidden()
        assert page.url == address
