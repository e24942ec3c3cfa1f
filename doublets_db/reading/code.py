"""The values that JavaScript, TypeScript or Python assigns. The code is parsed, and never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import PurePath
from typing import Any

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.nested import check_depth, is_nested, too_deep
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import SAMPLE, Marked
from doublets_db.words.cleaning import Reason

Assigned = list[tuple[str, Any]]  # Names, and their values as JSON would have them.

_SUFFIXES = {".py": "Python", ".ts": "TypeScript", ".tsx": "TypeScript"}
_SUFFIXES |= dict.fromkeys((".js", ".jsx", ".mjs", ".cjs"), "JavaScript")
# A declaration, an array that opens a line, or the assignment of an array or a string to split.
_LOOKS_LIKE_CODE = re.compile(
    r"""^(export |const |[\[{] ?(['"\[{]|$))"""
    r"""|[\w\]] ?= ?(new )?[\w.<>]*\(?([\[{]|\((['"]|$)|['"]{3}|.*split\()"""
)
_ASSIGNMENTS = """
    (variable_declarator name: (_) @name value: (_) @value)
    (assignment_expression left: (_) @name right: (_) @value)
    (public_field_definition name: (_) @name value: (_) @value)
    (export_statement value: (_) @value)
    (return_statement [(array) (object)] @value)
    (program (expression_statement [(array) (object)] @value))
"""
_WRAPPERS = ("as_expression", "satisfies_expression", "parenthesized_expression")


def assigned_values(source: Source) -> tuple[str, Assigned] | None:
    """Return the source's language and what it assigns, or None if it is not code."""
    suffix = PurePath(source.name.lower().removesuffix(".gz")).suffix
    if language := _SUFFIXES.get(suffix):
        try:
            return language, _parsed(source, language, has_jsx=suffix != ".ts")
        except SyntaxError as error:
            raise InputError(f"{source.name} is not valid {language}: {error}.") from None
    lines = islice(source.lines(), SAMPLE)
    if any(_LOOKS_LIKE_CODE.search(line[:200]) for _, line in lines if not line.isalpha()):
        for language in "Python", "JavaScript":
            with suppress(SyntaxError):
                return language, _parsed(source, language)
    return None


def _parsed(source: Source, language: str, has_jsx: bool = True) -> Assigned:
    items = max(source.data.count(b","), source.line_count)
    if len(source.data) > limits.MAX_CODE_BYTES or items > limits.MAX_CODE_ITEMS:
        raise LimitError(
            f"{source.name} is more than {limits.MAX_CODE_BYTES >> 20} MB of source code, or has"
            f" more than {limits.MAX_CODE_ITEMS:,} commas or lines, which are the limits. Save its"
            " words as text or JSON."
        )
    try:
        found = list(_python(source) if language == "Python" else _javascript(source, has_jsx))
    except (RecursionError, MemoryError):
        raise too_deep(source) from None
    except ValueError as error:
        raise SyntaxError(error) from None
    check_depth(source, [value for _, value in found])
    return found


def _python(source: Source) -> Iterator[tuple[str, Any]]:
    def value(node: ast.expr) -> Any:
        match node:
            case ast.Constant(str(text)):
                return Marked(text, line=node.lineno)
            case ast.Constant(constant):
                return constant
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return [value(item) for item in items if not isinstance(item, ast.Starred)]
            case ast.Dict(keys, values):
                return {str(value(k)): value(v) for k, v in zip(keys, values, strict=True) if k}
            case ast.Call(ast.Name(), [ast.List() | ast.Tuple() | ast.Set() | ast.Call() as inner]):
                return value(inner)
            case ast.Call(ast.Attribute(text, "split" | "splitlines" | "strip")):
                return _split(value(text))
            case ast.BinOp(left, ast.Add() | ast.BitOr(), right):
                return _joined(value(left), value(right), node.lineno)
        return Marked(ast.unparse(node), Reason.CODE, node.lineno)

    with warnings.catch_warnings(action="ignore"):  # Such as for an unknown escape in a string.
        tree = ast.parse(source.text(), source.name)
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target, *_], given) | ast.AnnAssign(target, _, ast.expr() as given):
                if (name := ast.unparse(target)) != "__all__":
                    yield name, value(given)
            case ast.Expr(ast.List() | ast.Dict() as given) | ast.Return(ast.List() as given):
                yield "", value(given)


def _javascript(source: Source, has_jsx: bool) -> Iterator[tuple[str, Any]]:
    import tree_sitter
    import tree_sitter_typescript as grammars

    def parts(node: Any) -> list[Any]:
        return [it for it in node.named_children if it.type not in ("comment", "spread_element")]

    def value(node: Any) -> Any:
        kind, field, line = node.type, node.child_by_field_name, node.start_point[0] + 1
        if kind in ("string", "template_string") and b"${" not in node.text:
            text = re.sub(r"\\(u\w{4}|x\w\w|.)", _unescaped, node.text[1:-1].decode())
            return Marked(text, line=line)
        if kind == "number":
            return node.text.decode()
        if kind == "array":
            return list(map(value, parts(node)))
        if kind == "object":
            pairs = [parts(pair) for pair in parts(node) if pair.type == "pair"]
            return {pair[0].text.decode().strip("'\""): value(pair[-1]) for pair in pairs}
        if kind in _WRAPPERS:
            return value(parts(node)[0])
        if kind == "binary_expression" and field("operator").type == "+":
            return _joined(value(field("left")), value(field("right")), line)
        if kind == "member_expression":  # The method of an array or a string, such as `split`.
            owner = value(field("object"))
            return _split(owner) if field("property").text in (b"split", b"trim") else owner
        if kind in ("call_expression", "new_expression"):
            # The words are in what the function is called on, or else in its first argument.
            first, arguments = parts(node)[0], parts(parts(node)[-1])
            for inner in map(value, [first, *arguments[:1]]):
                if is_nested(inner):
                    return inner
        return Marked(node.text[:100].decode(errors="replace"), Reason.CODE, line)

    grammar = grammars.language_tsx() if has_jsx else grammars.language_typescript()
    language = tree_sitter.Language(grammar)
    root = fault = tree_sitter.Parser(language).parse(source.text().encode()).root_node
    if root.has_error:
        while inner := next((child for child in fault.children if child.has_error), None):
            fault = inner
        raise SyntaxError(f"see line {fault.start_point[0] + 1}")
    query = tree_sitter.Query(language, _ASSIGNMENTS)
    for _, match in tree_sitter.QueryCursor(query).matches(root):
        name = b"".join(node.text or b"" for node in match.get("name", []))
        yield name.decode(), value(match["value"][0])


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else " " if code in "nrt" else code


def _split(text: Any) -> Any:
    """A string that the code splits is an array."""
    if not _is_literal(text):
        return text
    pieces = re.split(r"[,;|\n]" if re.search("[,;|]", text) else r"\s", text)
    return [Marked(piece, line=text.line) for piece in pieces if piece] if pieces[1:] else None


def _joined(left: Any, right: Any, line: int) -> Any:
    if _is_literal(left) and _is_literal(right):
        return Marked(left + right, line=line)
    if arrays := [side for side in (left, right) if isinstance(side, list)]:
        return [item for array in arrays for item in array]
    return Marked("+", Reason.CODE, line)


def _is_literal(value: object) -> bool:
    return isinstance(value, Marked) and not value.reason
