"""Advice in the page's terms: its own labels, and only what can be done on it."""

from doublets_db.advice import Advice, Referral, WayOut

_TICKS = {"all": "List all the chains", "count": "Count the chains", "revisit": "Revisit words",
    "prefer": "Prefer common words", "unique": "Only one right answer"}  # fmt: skip
_FIELDS = {"word_list": "Word list", "strategy": "Strategy", "steps": "Steps", "via": "Via words",
    "avoid": "Avoid words", "length": "Letters", "grade": "Grade", "judge": "Judge",
    "start": "Start word", "end": "End word", "moves": "Moves"}  # fmt: skip


def in_page_terms(message: str) -> str:
    return message.worded(_phrase) if isinstance(message, Advice) else message


def _phrase(way: WayOut) -> str | None:
    if isinstance(way, Referral):
        return None
    if label := _TICKS.get(way.option):
        return f"{'untick' if way.action == 'drop' else 'tick'} “{label}”"
    if not (label := _FIELDS.get(way.option)):
        return None
    if way.action == "set" and way.value is not None:
        return f"set “{label}” to {way.value}"
    return f"{'clear' if way.action == 'drop' else way.action} “{label}”"
