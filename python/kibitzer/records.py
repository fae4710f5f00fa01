"""The command's JSON as typed dictionaries. `docs/commands.md` says what each field means."""

from __future__ import annotations

from typing import Any, Literal, Optional, TypedDict

Role = Literal["played", "missed", "allowed"]
Judgment = Optional[Literal["inaccuracy", "mistake", "blunder"]]
Praise = Optional[Literal["onlyMove", "brilliant"]]


class Score(TypedDict, total=False):
    """One of the two, from White's side."""

    cp: int
    mate: int


class _Finding(TypedDict):
    motif: str
    ply: int
    squares: list[str]
    text: str


class Finding(_Finding, total=False):
    """It has a `line` where it is about another than its verdict's."""

    line: list[str]


class Rejection(Finding):
    reason: str


class _Verdict(TypedDict):
    fen: str
    line: list[str]
    gain: int
    headline: list[str]
    found: list[Finding]
    rejected: list[Rejection]


class Branch(_Verdict):
    why: str
    eval: Score


class Gate(TypedDict):
    motif: str
    reason: str
    requires: str
    state: Literal["passed", "failed", "skipped"]


class Verdict(_Verdict, total=False):
    role: Role
    branches: list[Branch]
    gates: list[Gate]


class Unsaid(TypedDict):
    role: Role
    motif: str | None
    reason: str
    text: str


class Reason(TypedDict):
    kind: str
    motifs: list[str]


class Chances(TypedDict):
    rating: int
    played: float
    better: float


class _Move(TypedDict):
    fen: str
    san: str
    eval: Score
    best: str | None
    judgment: Judgment
    praise: Praise
    phase: Literal["opening", "middlegame", "endgame"]
    comment: str | None
    reason: Reason | None
    tactics: list[Verdict]
    unsaid: list[Unsaid]


class Move(_Move, total=False):
    """With `variations=True`, a move that has side lines has their moves too. With Maia's
    networks, a marked move has `human`."""

    human: Chances
    variations: list[list[Move]]


class Opening(TypedDict):
    eco: str
    name: str


class Accuracy(TypedDict):
    white: float | None
    black: float | None


class Oversight(TypedDict):
    index: int
    repeats: list[int]
    costliest: int
    role: Role | None
    theme: str
    cost: float


class Oversights(TypedDict):
    white: list[Oversight]
    black: list[Oversight]


class _Review(TypedDict):
    tags: dict[str, str]
    opening: Opening | None
    story: str | None
    accuracy: Accuracy
    nodes: int
    moments: list[int]
    oversights: Oversights
    variationsChecked: bool | None
    moves: list[Move]


class Review(_Review, total=False):
    """With `player=`, the first one has that player's record."""

    player: dict[str, Any]


class _Answer(TypedDict):
    verdict: Literal["yes", "kin", "no"]
    motif: str
    text: str


class Answer(_Answer, total=False):
    continued: list[str]


class Explanation(Verdict, total=False):
    """A move of a game that has no tree has only the last three."""

    answer: Answer
    judgment: Judgment
    praise: Praise
    comment: str | None
    unsaid: list[Unsaid]
    move: Move
    trees: list[Verdict]
    features: list[Verdict]


class _Puzzle(TypedDict):
    id: str


class Puzzle(_Puzzle, total=False):
    """A verdict's fields, or `row` and `error` for a row that cannot be read."""

    fen: str
    line: list[str]
    gain: int
    headline: list[str]
    found: list[Finding]
    rejected: list[Rejection]
    row: int
    error: str


class Audit(TypedDict):
    id: str
    motif: str
    status: Literal["confirmed", "rejected", "absent", "error"]
    answer: Answer | None
    reason: str | None
    text: str
    headline: list[str]
