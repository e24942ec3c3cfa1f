"""The arrays and objects that JavaScript, TypeScript or Python spells out. Nothing is run."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby
from pathlib import PurePath
from typing import Any, NamedTuple

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.wording import quoted
from doublets_db.words.arrays import Array
from doublets_db.words.cleaning import Reason, is_word
from doublets_db.words.sources import Source
from doublets_db.words.tables import Unread

_PYTHON, _SCRIPT = "Python", "JavaScript"
_SUFFIXES = dict.fromkeys((".js", ".mjs", ".cjs", ".jsx"), _SCRIPT)
_SUFFIXES |= dict.fromkeys((".ts", ".mts", ".tsx"), "TypeScript") | {".py": _PYTHON}
# A bracket that opens the file or is assigned, and then a string, a comment or a key.
_OPENS_STRINGS = re.compile(
    r"""(\A(//.*\n|/\*[\s\S]*?\*/\s*)*+|[\w$\]>] ?= ?|export default )(new )?([\w.<>]{1,30}\()?"""
    r"""[\[({]\s*([\[({]\s*)?(["'`]|//|/\*|#|\w{1,40}: ?["'\[])"""
)
_LOOKS_LIKE_SCRIPT = re.compile(r"^(//|/\*|export )|\b(const|let|var) [\w$]+ ?[:=]|\.exports", re.M)
_QUOTED = re.compile(r"""[ruRU]?("{3}|'{3}|["'`])(.*)\1""", re.DOTALL)
_ESCAPE = re.compile(
    r"\\(?:u\{(H{1,5})\}|u(H{4})|U(000H{5})|x(HH)|(.))".replace("H", "[0-9a-fA-F]"), re.DOTALL
)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_ASSIGNS = {"=", ":", "+", "|", "?", "default"}
_IN_CALLEE = {"new", ".", "<", ">", "string"}  # As in `new Set<string>(...)`.
_SPLIT = re.compile(r"(\.trim|\.strip)?\.split")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w+[\s<.!?])")
_DEEPEST = 100


class Token(NamedTuple):
    """A "value" (a string or number), "name", "keyword" or "sign"; or brackets and their tokens."""

    kind: str
    value: Any
    line: int


def language_of(source: Source, sample: str) -> str | None:
    """The language that a source is written in, if it is code."""
    named = _SUFFIXES.get(PurePath(source.name.removesuffix(".gz")).suffix.lower())
    if named and re.search(r"[\"'`=]", sample):
        return named
    if _OPENS_STRINGS.search(sample):
        return _SCRIPT if _LOOKS_LIKE_SCRIPT.search(sample) else _PYTHON
    return None


def literals(source: Source, language: str) -> tuple[dict[str, Any], list[str]]:
    """The arrays and the objects with quoted keys, by name; and the names of those assigned."""
    if len(source.data) > limits.MAX_CODE_BYTES:
        raise LimitError(
            f"{source.name} is more than {limits.MAX_CODE_BYTES >> 20} MB of source code, which is"
            " the limit. Save its words as JSON or text."
        )
    split = set(re.findall(r"(?<![\w$])([\w$]+)(?:\.(?:trim|strip)\(\))?\.split", source.text()))
    found: dict[str, Any] = {}
    assigned = []
    for name, value, is_assigned in _outermost(_nested(source, language), "unnamed", language):
        is_assigned |= name in split
        name = f"{name} {len(found) + 1}" if name in found else name
        found[name] = value
        assigned += [name] * is_assigned
    return found, assigned


def _tokens(source: Source, language: str) -> Iterator[Token]:
    """Without comments or spaces, and with the pieces of each string joined."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Error, Keyword, Name, Number, Operator, String

    # Blank lines would cost Python's lexer time in their square.
    numbered = list(source.lines())
    text = "".join(f"{line}\n" for _, line in numbered)
    if language != _PYTHON and "</" in text:  # The lexer takes JSX's prose for code.
        text = _APOSTROPHE.sub("’", text)
    kinds = {String: "string", Comment: "", Number: "number", Name: "name", Keyword: "keyword"}
    kinds |= {Operator.Word: "keyword", Error: "error"}
    kind_of = cache(lambda type_: next((k for t, k in kinds.items() if type_ in t), "sign"))
    row = 0
    pieces = get_lexer_by_name(language).get_tokens_unprocessed(text)
    for kind, run in groupby(pieces, lambda piece: kind_of(piece[1])):
        for place, piece in _joined(run) if kind == "string" else (item[::2] for item in run):
            line, row = numbered[row][0], row + piece.count("\n")
            is_open_comment = kind and text.startswith("/*", place) and language != _PYTHON
            if is_open_comment or (kind == "error" and piece in "\"'`"):
                raise _invalid(source, language, line, "opens a string or comment that never ends")
            if kind == "string":
                yield Token("value", _string(piece), line)
            elif kind == "number" and re.fullmatch(r"[0-9]{1,30}(\.[0-9]*)?", piece):
                yield Token("value", float(piece) if "." in piece else int(piece), line)
            elif kind in ("sign", "error"):
                yield from (Token("sign", sign, line) for sign in piece if not sign.isspace())
            elif kind:
                yield Token(kind, piece, line)


def _joined(pieces: Iterator[tuple[int, Any, str]]) -> list[tuple[int, str]]:
    place, _, first = next(pieces)
    return [(place, first + "".join(piece[2] for piece in pieces))]


def _string(literal: str) -> str:
    def unescaped(match: re.Match[str]) -> str:
        code = next(filter(None, match.groups()[:-1]), None)
        return chr(int(code, 16)) if code else " " if match[5] in "nrt\n" else match[5]

    match = _QUOTED.fullmatch(literal.strip())
    return _ESCAPE.sub(unescaped, match[2]) if match else Unread(literal, Reason.CODE)


def _nested(source: Source, language: str) -> list[Token]:
    """The tokens, with those in each pair of brackets made into one. No other grammar is known."""
    tokens: list[Token] = []
    outer: list[tuple[Token, list[Token]]] = []
    for token in _tokens(source, language):
        if token.kind != "sign" or token.value not in "[({})]":
            tokens.append(token)
        elif token.value in _CLOSERS:
            if len(outer) == _DEEPEST:
                raise _invalid(source, language, token.line, "is nested too deeply")
            outer.append((token, tokens))
            tokens = []
        elif outer and _CLOSERS[outer[-1][0].value] == token.value:
            inner, (opener, tokens) = tokens, outer.pop()
            tokens.append(Token(opener.value, inner, opener.line))
        else:
            raise _invalid(source, language, token.line, f"has a stray {quoted(token.value)}")
    if outer:
        raise _invalid(source, language, outer[-1][0].line, "opens a bracket that never closes")
    return tokens


def _outermost(
    tokens: list[Token], name: str, language: str, is_assigned: bool = True
) -> Iterator[tuple[str, Any, bool]]:
    """Each array, object and string of words; its name; and whether it is assigned or split.

    An assigned value comes straight after a sign such as `=`, or inside calls such as `new Set()`.
    """
    tokens = _with_strings_joined(tokens)
    is_next = is_assigned
    for place, token in enumerate(tokens):
        before = tokens[place - 1].value if place else None
        after = [t.value for t in tokens[place + 1 : place + 6] if t.kind != "("]
        if token.kind == "name" and after[:1] in (["="], [":"]) and before != ":":  # Not a type.
            name = token.value
        elif _is_string(token):
            words, is_split = re.findall(r"[^\s,;|]+", token.value), _SPLIT.match(_names(after))
            if is_split and len(words := re.findall(r"[^\s,;|.]+", token.value)) > 1:
                yield name, words, True  # Minifiers write long arrays like this.
            elif is_next and len(words) > 1 and all(map(is_word, words)):
                yield name, words, False
        elif token.kind in _CLOSERS:
            is_call = token.kind == "(" and not is_next
            value = None if is_call else _literal(token, language)
            if value is None:
                yield from _outermost(
                    token.value, name, language, is_assigned and token.kind == "("
                )
            elif is_next and value and not name.startswith("__"):
                yield name, value, True
            elif not is_next and len(value) > 1:  # One alone is a subscript.
                yield f"line {token.line}", value, False
        is_code = token.kind in ("sign", "keyword", "name")
        is_next = is_code and token.value in _ASSIGNS and before not in ("=", "!")
        is_callee = token.kind == "name" or (is_code and token.value in _IN_CALLEE)
        is_assigned = is_next or (is_assigned and is_callee)


def _names(values: list[Any]) -> str:
    return "".join(value[:10] for value in values if isinstance(value, str))


def _with_strings_joined(tokens: list[Token]) -> list[Token]:
    """Strings that are side by side or added become one, without any brackets round them."""

    def opened(token: Token) -> list[Token]:
        is_text = token.kind == "(" and token.value and all(map(_is_text, token.value))
        return token.value if is_text else [token]

    joined = []
    for is_text, group in groupby(chain.from_iterable(map(opened, tokens)), _is_text):
        run = list(group)
        if is_text and (strings := [token.value for token in run if _is_string(token)]):
            text = Token("value", "".join(strings), run[0].line)
            run = [text] if _is_string(run[-1]) else [text, run[-1]]
        joined += run
    return joined


def _is_string(token: Token) -> bool:
    return token.kind == "value" and type(token.value) is str


def _is_text(token: Token) -> bool:
    return _is_string(token) or token[:2] == ("sign", "+")


def _literal(group: Token, language: str, is_inner: bool = False) -> Any:
    """The array or object in a pair of brackets, or None if they hold code."""
    items = [list(run) for is_comma, run in groupby(group.value, _is_comma) if not is_comma]
    if group.kind == "{" and items and all(len(i) > 2 and i[1].value == ":" for i in items):
        # An object with bare keys only holds the arrays, unless it is one word's row.
        is_data = is_inner or all(item[0].kind == "value" for item in items)
        return {str(i[0].value): _item(i[2:], language) for i in items} if is_data else None
    is_python_collection = language == _PYTHON and (group.kind == "{" or len(group.value) > 1)
    if group.kind != "[" and not is_python_collection:
        return None
    array = Array()
    for item in items:
        if item[0].value not in (".", "*"):  # Another array is spread here, and read in its place.
            array.append(_item(item, language))
            array.lines.append(item[0].line)
    return array if any(not isinstance(item, Unread) for item in array) else None


def _item(tokens: list[Token], language: str) -> Any:
    first = tokens[0]
    if len(tokens) == 1 and first.kind == "value":
        return first.value
    if len(tokens) == 1 and first.kind in _CLOSERS and (inner := _literal(first, language, True)):
        return inner
    return Unread(_spelled(tokens), Reason.CODE)


def _is_comma(token: Token) -> bool:
    return token.kind == "sign" and token.value == ","


def _spelled(tokens: list[Token]) -> str:
    return " ".join(
        f"{t.kind}{_spelled(t.value)}{_CLOSERS[t.kind]}" if t.kind in _CLOSERS else str(t.value)
        for t in tokens
    )


def _invalid(source: Source, language: str, line: int, fault: str) -> InputError:
    return InputError(f"{source.name} looks like {language}, but line {line} {fault}.")
