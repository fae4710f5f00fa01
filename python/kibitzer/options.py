"""The keyword arguments. Each is the command's flag of that name."""

from __future__ import annotations

from datetime import date
from os import PathLike
from typing import Literal, TypedDict


class Options(TypedDict, total=False):
    """For every function."""

    config: str | PathLike[str]
    lang: Literal["en", "de", "es"]
    encoding: str
    jobs: int


class EngineOptions(Options, total=False):
    """For every function but `tag`."""

    engine: str | PathLike[str]
    effort: Literal["fast", "normal", "deep"]
    nodes: int
    no_cache: bool
    tablebases: str | PathLike[str]
    human: str | PathLike[str]
    no_human: bool
    level: Literal["beginner", "club", "master"] | int


class GameOptions(EngineOptions, total=False):
    """For `annotate`, `review` and `report`."""

    player: str
    last: int
    since: date | str
    why_not: Literal["off", "brief", "all"]
    until: date | str
    variations: bool


class ReportOptions(GameOptions, total=False):
    """For `review` and `report`."""

    repertoire: str | PathLike[str]
    split: date | str


class PuzzleOptions(EngineOptions, total=False):
    """For `puzzles`."""

    player: str
    last: int
    since: date | str
    until: date | str
    theme: str | int
    max: int
