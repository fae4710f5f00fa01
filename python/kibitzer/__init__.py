"""An engine tells you that a move was bad; kibitzer says why.

>>> game = kibitzer.annotate(chess.pgn.read_game(file), effort="fast")
>>> kibitzer.explain(board, "Nc7+", "fork")["answer"]["text"]

A string is a file's name where it ends like one, as in `.pgn` or `.csv`. `lichess:NAME`,
`chesscom:NAME` and a game's address work too. Any other string is the text itself.
"""

from __future__ import annotations

import io
import itertools
import json
import sys
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Any, Literal, TextIO, TypeVar, overload

import chess
import chess.pgn

from . import _inputs
from ._command import Error, KibitzerWarning, executable, flags, lines
from ._inputs import Games, Moves, Text
from .options import EngineOptions, GameOptions, Options, PuzzleOptions, ReportOptions
from .records import Audit, Explanation, Puzzle, Review

if sys.version_info >= (3, 11):
    from typing import Unpack
else:
    from typing_extensions import Unpack

__all__ = [
    "Audit",
    "Error",
    "Explanation",
    "KibitzerWarning",
    "Puzzle",
    "Review",
    "annotate",
    "audit",
    "executable",
    "explain",
    "puzzles",
    "report",
    "review",
    "tag",
]

_Item = TypeVar("_Item")


def _run(command: str, source: Games, lenient: bool, **options: object) -> Iterator[str]:
    name, texts = _inputs.given(source)
    return lines([command, *flags(options), "--", name], texts, lenient=lenient)


def _started(items: Iterator[_Item]) -> Iterator[_Item]:
    """So that a run which cannot start raises at the call, and not in the caller's loop."""
    return itertools.chain(list(itertools.islice(items, 1)), items)


def _games(pgn: Iterator[str]) -> Iterator[chess.pgn.Game]:
    class Reader(io.StringIO):
        def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
            return next(pgn, "")

    reader = Reader()
    while (game := chess.pgn.read_game(reader)) is not None:
        yield game


@overload
def annotate(
    games: Games,
    *,
    output: str | PathLike[str],
    lenient: bool = ...,
    **options: Unpack[GameOptions],
) -> None: ...
@overload
def annotate(games: Text, *, lenient: bool = ..., **options: Unpack[GameOptions]) -> str: ...
@overload
def annotate(
    games: chess.pgn.Game, *, lenient: bool = ..., **options: Unpack[GameOptions]
) -> chess.pgn.Game: ...
@overload
def annotate(
    games: TextIO | Iterable[chess.pgn.Game], *, lenient: bool = ..., **options: Unpack[GameOptions]
) -> Iterator[chess.pgn.Game]: ...
def annotate(
    games: Games,
    *,
    output: str | PathLike[str] | None = None,
    lenient: bool = False,
    **options: Unpack[GameOptions],
) -> str | chess.pgn.Game | Iterator[chess.pgn.Game] | None:
    """Writes evaluations, marks, better lines and the reasons into games.

    Text or a path gives text, a `Game` gives a new `Game`, and an open file or an iterable of games
    gives each `Game` as it is done. With `output`, the games stream into that file, which may
    be the input.

    A game that cannot be read or analysed stays as it was, and raises `Error` once the others are
    done. With `lenient` it is only a warning.
    """
    pgn = _run("annotate", games, lenient, output=output, **options)
    if output is None and isinstance(games, chess.pgn.Game):
        return list(_games(pgn))[0]
    if output is None and not isinstance(games, (str, PathLike)):
        return _started(_games(pgn))
    text = io.StringIO()
    try:
        text.writelines(pgn)
    except Error as error:
        error.partial = text.getvalue() or None
        raise
    return text.getvalue() if output is None else None


def review(
    games: Games, *, lenient: bool = False, **options: Unpack[ReportOptions]
) -> Iterator[Review]:
    """A record for each game, in order, as soon as it is done.

    A game that cannot be read or analysed is left out, and raises `Error` after the last record.
    With `lenient` it is only a warning.
    """
    return _started(map(json.loads, _run("review", games, lenient, format="json", **options)))


def report(
    games: Games,
    format: Literal["text", "md", "html", "book"] = "text",
    *,
    lenient: bool = False,
    **options: Unpack[ReportOptions],
) -> str:
    """The review for a reader: as text, Markdown, the page, or a book to print."""
    return "".join(_run("review", games, lenient, format=format, **options))


def puzzles(
    games: Games,
    format: Literal["pgn", "sheet"] = "pgn",
    *,
    lenient: bool = False,
    **options: Unpack[PuzzleOptions],
) -> str:
    """Exercises from the games' mistakes: as PGN, or as a sheet to print."""
    return "".join(_run("puzzles", games, lenient, format=format, **options))


def explain(
    position: Text | chess.Board | chess.pgn.Game,
    line: Moves | None = None,
    motif: str | None = None,
    *,
    previous: str | chess.Move | None = None,
    move: str | None = None,
    game: int | None = None,
    no_engine: bool = False,
    **options: Unpack[EngineOptions],
) -> Explanation:
    """The motifs that a line holds, and why the others are only look-alikes.

    `position` is a FEN or a `Board`, and `line` its moves in SAN or UCI; the engine continues a
    single move, or none. With `motif`, `answer` says whether the line is that. For a move of a
    game, give the game and `move`, such as "18...".
    """
    asked: dict[str, Any] = {"line": _inputs.line(line), "motif": motif, "no_engine": no_engine}
    asked |= {"format": "json", "move": move, "game": game, "previous": previous, **options}
    if isinstance(position, chess.Board):
        asked |= {"fen": position.fen()} if previous else _inputs.position(position)
    elif move is not None:
        return _only(_run("explain", position, False, **asked))
    elif isinstance(position, str) and not _inputs.is_named(position):
        asked["fen"] = position
    else:
        raise Error('to explain a move of a game, say which: move="18..."')
    return _only(lines(["explain", *flags(asked)], [], lenient=False))


def _only(output: Iterator[str]) -> Explanation:
    explanation: Explanation = json.loads("".join(output))
    return explanation


def tag(puzzles: Text, **options: Unpack[Options]) -> Iterator[Puzzle]:
    """A verdict for each row of a Lichess puzzle CSV, in order, with no engine.

    A row that cannot be read has an `error`, and the others go on.
    """
    return _started(map(json.loads, _run("tag", puzzles, True, **options)))


def audit(
    labels: Text, *, no_engine: bool = False, **options: Unpack[EngineOptions]
) -> list[Audit]:
    """Whether each label in a CSV is right. Its columns are `fen`, `line` and `motif`, and perhaps
    `id` and `previous`. A row that cannot be judged has the status `error`.

    One engine serves the whole table, so this is far quicker than `explain` for each row.
    """
    name, texts = _inputs.given(labels)
    asked = {"labels": name, "format": "json", "no_engine": no_engine, **options}
    output = "".join(lines(["check", *flags(asked)], texts, lenient=True))
    audits: list[Audit] = json.loads(output)["labels"]
    return audits
