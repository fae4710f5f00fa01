"""Tags a Lichess puzzle CSV with PyPI's chess-puzzler, as the baseline for `kibitzer tag`."""

import csv
import json
import sys

import chess
import chess.pgn
from chess_puzzler import Puzzle
from chess_puzzler.tagger import cook


def main(path: str) -> None:
    with open(path, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            moves = [chess.Move.from_uci(move) for move in row["Moves"].split()]
            board = chess.Board(row["FEN"])
            game = chess.pgn.Game.from_board(board)
            game.add_line(moves)
            tags = cook(Puzzle(row["FEN"], moves, cp=999, pov=not board.turn, node=game))
            print(json.dumps({"id": row["PuzzleId"], "tags": tags}))


if __name__ == "__main__":
    main(sys.argv[1])
