"""Prints each game of a PGN file as python-chess reads it, one JSON line a game."""

import json
import sys

import chess.pgn


def words(node: chess.pgn.GameNode, field: str = "comment") -> str:
    """Version 1 of python-chess has one comment in a field, and version 2 a list of them."""
    comments: list[str] = getattr(node, field + "s", None) or [getattr(node, field, "")]
    return " ".join(" ".join(comments).split())


def line(node: chess.pgn.ChildNode | None) -> list[object]:
    """The moves from `node` on, each with its NAGs, comments and alternatives."""
    moves: list[object] = []
    board = node.parent.board() if node else chess.Board()
    while node is not None:
        first, *others = node.parent.variations
        moves.append(
            {
                "san": board.san_and_push(node.move),
                "nags": sorted(node.nags),
                "before": words(node, "starting_comment"),
                "comment": words(node),
                "variations": [line(other) for other in others if node is first],
            }
        )
        node = node.next()
    return moves


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            record = {
                "tags": dict(game.headers),
                "comment": words(game),
                "moves": line(game.next()),
                "errors": [str(error) for error in game.errors],
            }
            print(json.dumps(record))


if __name__ == "__main__":
    main(sys.argv[1])
