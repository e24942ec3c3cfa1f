"""The kinds of control that forms are made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, NamedTuple

from flask import request

from doublets_db import FileContent, Remedy
from doublets_db.errors import InputError
from doublets_db.wording import listed

# What a browser sends under one name.
Typed = list[str]
# Each value with its label, or values that are their own labels.
Options = Mapping[str, str] | Iterable[str]

LARGEST_ID = 2**62


class Way(NamedTuple):
    """A remedy in the page's words, and what it would put in the field, if that is known."""

    words: str
    typed: Typed | None = None


@dataclass(frozen=True)
class Field:
    """A control. It turns what was typed into a value for `Database`, and words its remedies."""

    label: str
    _: KW_ONLY
    name: str = ""  # In an address, where that is not its keyword.
    hint: str = ""  # Shown while it is blank.
    default: str = ""
    panel: str = ""  # The title of the folded part of the form that it is in. See `in_panel`.
    is_target: bool = False  # It names what gets written, so advice never fills it in.
    is_bulky: bool = False  # What it holds is too large to copy into a button.

    kind: ClassVar[str] = "text"

    def initial(self) -> Typed:
        """What it holds on a new form."""
        return self.if_absent()

    def if_absent(self) -> Typed:
        """What it holds in an address that does not mention it."""
        return [self.default] if self.default else []

    def value(self, typed: Typed) -> object:
        """Return what `Database` is given, or raise `InputError` if the typing makes no sense."""
        return _text(typed) or None

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        """Word a remedy, or return None if it can't be taken here or would change nothing."""
        label, text = f"“{self.label}”", _text(typed)
        if self.is_target or (remedy.action == "set" and remedy.value is None):
            return Way(f"{'change' if text else 'fill in'} {label}")
        if remedy.action == "drop":
            return Way(f"clear {label}", []) if text else None
        if remedy.action != "set":
            return Way(f"{remedy.action} {label}")
        wanted = str(remedy.value)
        shown = self._label_of(wanted)
        return Way(f"set {label} to {shown}", [wanted]) if shown and wanted != text else None

    def _label_of(self, value: str) -> str | None:
        """Return a value as the control shows it, or None if the control can't hold it."""
        return value


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    longest: int = 100
    rows: int = 0  # For a box of several lines.

    def value(self, typed: Typed) -> object:
        if len(_text(typed)) > self.longest:
            raise InputError(f"That is longer than {self.longest:,} characters.")
        return super().value(typed)


@dataclass(frozen=True, kw_only=True)
class Words(Text):
    """Text that is a string even when it is blank."""

    longest: int = 2000

    def value(self, typed: Typed) -> object:
        return super().value(typed) or ""


@dataclass(frozen=True, kw_only=True)
class Lines(Text):
    """Text that is read as a file would be."""

    file_name: str

    def value(self, typed: Typed) -> FileContent | None:
        text = str(super().value(typed) or "")
        return FileContent(self.file_name, text.encode("utf-8-sig")) if text else None


class Date(Text):
    kind = "date"


@dataclass(frozen=True, kw_only=True)
class Upload(Field):
    """Files, as their content. Their names are only labels."""

    is_bulky: bool = True

    kind = "file"

    def value(self, typed: Typed) -> list[FileContent]:
        uploads = request.files.getlist(self.name)
        return [FileContent(file.filename, file.read()) for file in uploads if file.filename]


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    most: int
    least: int = 1
    usual: int | None = None  # What `Database` takes a blank to mean.

    kind = "number"

    def value(self, typed: Typed) -> int | None:
        if not (text := _text(typed) or self.default):
            return None
        if (number := self._parsed(text)) is None:
            raise InputError(f"Give a whole number from {self.least:,} to {self.most:,}.")
        return number

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        bound = {"raise": self.most, "lower": self.least}.get(remedy.action)
        if bound is not None and (self._parsed(_text(typed)) or self.usual) == bound:
            return None
        return super().way(remedy, typed)

    def _label_of(self, value: str) -> str | None:
        return None if self._parsed(value) is None else value

    def _parsed(self, text: str) -> int | None:
        if not re.fullmatch(r"\d{1,30}|\d{1,3}(,\d{3}){1,9}", text):
            return None
        number = int(text.replace(",", ""))
        return number if self.least <= number <= self.most else None


@dataclass(frozen=True, kw_only=True)
class Choice(Field):
    """A menu, whose `hint` is a blank choice. `Database` judges a value that is not on it."""

    options: Options | Callable[[], Options]

    kind = "choice"

    def labels(self) -> dict[str, str]:
        options = self.options() if callable(self.options) else self.options
        labels = dict(options) if isinstance(options, Mapping) else {o: o for o in options}
        return {"": self.hint} | labels if self.hint else labels

    def value(self, typed: Typed) -> object:
        return next(iter(typed), "") or self.default or None  # A name may end in a space.

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        if remedy.action == "drop":
            blank = f"set “{self.label}” to {self.hint}"
            return Way(blank, []) if self.hint and _text(typed) else None
        has_value = remedy.action == "set" and remedy.value is not None
        return super().way(remedy if has_value else Remedy(remedy.option, action="change"), typed)

    def _label_of(self, value: str) -> str | None:
        return self.labels().get(value)


class NumberChoice(Choice):
    def value(self, typed: Typed) -> int | None:
        return Number(self.label, default=self.default, most=LARGEST_ID).value(typed)


@dataclass(frozen=True, kw_only=True)
class Tick(Field):
    """A checkbox, whose value is `on` or `off`."""

    on: object = True
    off: object = False
    starts_on: Callable[[], bool] | None = None  # Whether it is ticked on a new form.

    kind = "tick"

    def initial(self) -> Typed:
        return ["on"] if self.starts_on and self.starts_on() else []

    def value(self, typed: Typed) -> object:
        return self.on if any(typed) else self.off

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        if remedy.action == "drop" or remedy.value is False:
            return Way(f"untick “{self.label}”", []) if any(typed) else None
        return None if any(typed) else Way(f"tick “{self.label}”", ["on"])


@dataclass(frozen=True, kw_only=True)
class Ticks(Field):
    """Any of several. If it has a `default`, at least one must be ticked."""

    options: Mapping[str, str]

    kind = "ticks"

    def value(self, typed: Typed) -> object:
        if self.default and not any(typed):
            raise InputError("Tick at least one.")
        return list(filter(None, typed))

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        if remedy.value is None:
            return Way(f"change “{self.label}”")
        wanted = str(remedy.value).split(",")
        missing = set(wanted) - set(typed)
        new = [f"“{text}”" for key, text in self.options.items() if key in missing]
        return Way(f"tick {listed(new)}", wanted) if new else None


def in_panel(title: str, /, **fields: Field) -> dict[str, Field]:
    """Fields that a template shows together, folded away, with `f.panel(form, title)`."""
    return {keyword: replace(field, panel=title) for keyword, field in fields.items()}


def _text(typed: Typed) -> str:
    return next(iter(typed), "").strip()
