"""What a caller passes, as the command's arguments and input."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Iterator
from typing import TextIO, Union

import chess
import chess.pgn

from ._command import Error

Text = Union[str, "os.PathLike[str]"]
Games = Union[Text, TextIO, chess.pgn.Game, Iterable[chess.pgn.Game]]
Moves = Union[str, chess.Move, Iterable[Union[str, chess.Move]]]

_NAME = re.compile(r"(lichess:|chesscom:|https?://)\S+|.*\.(pgn|csv|tsv|gz|zst|zip)", re.IGNORECASE)


def is_named(source: object) -> bool:
    """A path, or a string that reads as a file's name, an account or an address."""
    return isinstance(source, os.PathLike) or (
        isinstance(source, str) and _NAME.fullmatch(source) is not None
    )


def _written(games: Iterable[object]) -> Iterator[str]:
    for game in games:
        if not isinstance(game, chess.pgn.Game):
            raise Error(f"expected PGN text, a path or games, but got {type(game).__name__}")
        yield f"{game}\n\n"


def given(source: Games) -> tuple[str, Iterable[str]]:
    """The argument that names the input, and the texts for standard input."""
    if isinstance(source, (str, os.PathLike)):
        return (os.fspath(source), []) if is_named(source) else ("-", [os.fspath(source)])
    if isinstance(source, io.TextIOBase):
        return "-", source
    if isinstance(source, Iterable) and not isinstance(source, (chess.pgn.Game, bytes)):
        return "-", _written(source)
    return "-", _written([source])


def position(board: chess.Board) -> dict[str, object]:
    """With the last move, where the board knows it: taking back is not winning a piece."""
    if board.uci_variant != "chess":
        raise Error(f"the variant {board.uci_variant} is not supported")
    before = board.copy(stack=1)
    previous = board.uci(before.pop()) if board.move_stack and board.peek() else None
    return {"fen": before.fen(shredder=board.chess960), "previous": previous}


def line(moves: Moves | None) -> str | None:
    if moves is None or isinstance(moves, str):
        return moves
    return str(moves) if isinstance(moves, chess.Move) else " ".join(map(str, moves))
