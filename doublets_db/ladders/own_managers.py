"""A user's own chain manager: loading it, and holding it to its contract."""

import inspect
import runpy
import sys
import traceback
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import NoReturn

from doublets_db.errors import InputError, StrategyError, UnreadableFileError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.managers import ChainManager, is_manager
from doublets_db.wording import listed, quoted

_PACKAGE = Path(__file__).parent.parent


def load_manager(path: str | PathLike[str], name: str) -> type[ChainManager]:
    """Run a Python file, and give the `ChainManager` class of that name in it.

    As in a script, it can import the modules beside it. Its `print` goes to standard error, so
    that results stay clean.
    """
    file = fspath(path)
    if not Path(file).is_file():
        raise UnreadableFileError(f"{file} is not a file. Check the path.", "strategy")
    sys.path.append(folder := str(Path(file).absolute().parent))
    try:
        names = runpy.run_path(file, {"print": partial(print, file=sys.stderr)})
    except (Exception, SystemExit) as error:
        raise _failure(f"Loading {file}", error, {file}) from error
    finally:
        sys.path.remove(folder)
    if is_manager(found := names.get(name)):
        return found  # type: ignore[return-value]
    own = [key for key, value in names.items() if is_manager(value) and file in _files(value)]
    there_are = f" It has {listed(own)}." if own else ""
    raise InputError(
        f"{file} has no subclass of ChainManager named {quoted(name)}.{there_are}", "strategy"
    )


class CheckedManager(ChainManager):
    """Passes chains to a new manager of the user's class, and takes back only those chains.

    It does its own counting, so that neither a chain nor a statistic can be made up. The class is
    called with the end word if it takes an argument.
    """

    def __init__(self, kind: type[ChainManager], end: str) -> None:
        self._kind = kind
        self._given: dict[int, Chain] = {}
        arguments = [end] if inspect.signature(kind).parameters else []
        try:
            self._manager = kind(*arguments)
        except (Exception, SystemExit) as error:
            self._failed("__init__", error)

    def put(self, chain: Chain) -> None:
        self._given[id(chain)] = chain
        try:
            self._manager.add(chain)
        except (Exception, SystemExit) as error:
            self._failed("put", error)

    def take(self) -> Chain:
        try:
            chain = self._manager.next()
        except (Exception, SystemExit) as error:
            self._failed("take", error)
        if (given := self._given.pop(id(chain), None)) is None:
            raise StrategyError(
                f"{self._kind.__name__}.take{self._place('take')} returned {repr(chain)[:70]}."
                " It must remove and return one of the chains that put was given.",
                "strategy",
            )
        return given

    def _failed(self, method: str, error: BaseException) -> NoReturn:
        doing = f"{self._kind.__name__}.{method}"
        if isinstance(error, NotImplementedError) and not self._place(method):
            raise StrategyError(f"{doing} is missing: supply put and take.", "strategy") from None
        raise _failure(doing, error, _files(self._kind), self._place(method)) from error

    def _place(self, method: str) -> str:
        code = getattr(getattr(self._kind, method), "__code__", None)
        is_own = code is not None and code.co_filename in _files(self._kind)
        return f" ({code.co_filename}, line {code.co_firstlineno})" if code and is_own else ""


def _files(kind: type) -> set[str]:
    """The user's files in which a class's methods were written."""
    methods = inspect.getmembers(kind, inspect.isfunction)
    files = {method.__code__.co_filename for _, method in methods}
    return {file for file in files if _PACKAGE not in Path(file).parents}


def _failure(doing: str, error: BaseException, files: set[str], place: str = "") -> StrategyError:
    """Names the last of the user's own lines that was running."""
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename in files:
            place = f" ({frame.filename}, line {frame.lineno})"
    reason = f"{type(error).__name__}: {error}".rstrip(": .")
    return StrategyError(f"{doing}{place} raised {reason}.", "strategy")
