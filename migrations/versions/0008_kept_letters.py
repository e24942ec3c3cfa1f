"""The letters that a list was stored with and that newer rules would change."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

# Release 0.1.0 left ligatures, joiners, final forms, ß and ё alone, and put a dot after İ's i.
SINCE_FIRST_RELEASE = "[ĳŀǆǉǌǳſ\ufb00-\ufdf9\ufe80-\ufefc\u200c\u200d\u00ad\u0640·σςכךמםנןפףצץßё]"
DOTTED_I = "i\u0307"
SMALL_KANA = "[ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ]"


def upgrade() -> None:
    op.add_column(
        "word_lists", sa.Column("kept_letters", sa.Text, nullable=False, server_default="")
    )
    connection = op.get_bind()
    lists = "SELECT id, letter_rules FROM word_lists WHERE letter_rules = 1 OR fold_accents"
    words = "SELECT group_concat(word, ' ') FROM words WHERE list_id = ?"
    for list_id, rules in connection.exec_driver_sql(lists).all():
        text = connection.exec_driver_sql(words, (list_id,)).scalar() or ""
        kept = set(re.findall(SMALL_KANA, text))
        if rules == 1:
            kept.update(re.findall(SINCE_FIRST_RELEASE, text), "İ" if DOTTED_I in text else "")
        connection.exec_driver_sql(
            "UPDATE word_lists SET kept_letters = ? WHERE id = ?", ("".join(sorted(kept)), list_id)
        )
    op.drop_column("word_lists", "letter_rules")
