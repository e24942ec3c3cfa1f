from doublets_db import Advice, Referral, Remedy

BOTH = Remedy("word_list", "big", lead="To join them,", also=(Remedy("via", action="drop"),))


def test_changes_that_work_only_together_are_worded_together():
    advice = Advice("No chain.", BOTH, Remedy("steps", 3))
    assert advice == "No chain. To join them, pass word_list='big' and drop via, or pass steps=3."
    no_via = advice.worded(lambda way: None if way.option == "via" else f"set {way.option}")
    assert no_via == "No chain. To join them, set steps."


def test_a_use_case_keeps_only_what_it_can_do():
    advice = Advice("No chain.", BOTH, Referral("ingest"))
    assert advice.within(["word_list"]).remedies == (Referral("ingest"),)
    assert advice.within(["word_list", "via"]) == advice
