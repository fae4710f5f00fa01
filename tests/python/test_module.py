"""The Python module, against the real command. `KIBITZER` names it where no wheel is installed."""

import io
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import typing
import unittest
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
import chess.pgn

import kibitzer
from kibitzer import records
from kibitzer.options import GameOptions

BLUNDER = '[White "Åsa"]\n[Black "Bob"]\n\n1. e4 { mine\nand more } e6 2. d4 Bc5 3. dxc5 *\n\n'
ILLEGAL = '[White "Cy"]\n\n1. e4 e5 2. Ke3 *\n\n'
FORK = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"
QUICK: GameOptions = {"nodes": 1000, "no_cache": True}
EXAMPLES = Path(__file__).parents[2] / "examples"


def game_of(pgn: str) -> chess.pgn.Game:
    game = chess.pgn.read_game(io.StringIO(pgn))
    assert game
    return game


def command(*arguments: str, given: str) -> str:
    run = [kibitzer.executable(), *arguments, "--nodes=1000", "--no-cache"]
    return subprocess.run(run, input=given.encode(), capture_output=True).stdout.decode()


def fits(value: object, kind: object) -> bool:
    """The JSON has the declared type, and no field that the type lacks."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict)
    if origin is not None:
        return any(fits(value, part) for part in parts)
    if typing.is_typeddict(kind) and isinstance(value, dict):
        fields = typing.get_type_hints(kind)
        assert vars(kind)["__required_keys__"] <= value.keys() <= fields.keys(), (kind, value)
        return all(fits(item, fields[name]) for name, item in value.items())
    return type(value) is kind


class Module(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_text_and_paths_give_what_the_command_gives(self) -> None:
        expected, path = command("annotate", given=BLUNDER), self.folder / "-партии.pgn"
        path.write_text(BLUNDER, encoding="utf-8")
        self.assertIn("just hanging", expected)
        for source in (BLUNDER, path, str(path)):
            self.assertEqual(kibitzer.annotate(source, **QUICK), expected)
        kibitzer.annotate(path, output=path, **QUICK)
        self.assertEqual(path.read_text(encoding="utf-8"), expected)

    def test_a_game_gives_a_new_game(self) -> None:
        game = game_of(BLUNDER)
        nodes = list(kibitzer.annotate(game, **QUICK).mainline())
        self.assertIn(chess.pgn.NAG_BLUNDER, nodes[3].nags)
        self.assertIn("mine\nand more", nodes[0].comment)
        self.assertIsNotNone(nodes[0].eval())
        self.assertEqual(str(game), str(game_of(BLUNDER)))

    def test_an_endless_input_streams(self) -> None:
        endless = itertools.repeat(game_of(BLUNDER))
        games = itertools.islice(kibitzer.annotate(endless, **QUICK), 2)
        self.assertEqual([game.headers["White"] for game in games], ["Åsa"] * 2)
        self.assertEqual(next(kibitzer.review(endless, **QUICK))["moves"][3]["judgment"], "blunder")

    def test_an_open_file_gives_games(self) -> None:
        games = kibitzer.annotate(io.StringIO(BLUNDER * 2), **QUICK)
        self.assertEqual([game.headers["Annotator"] for game in games], ["kibitzer"] * 2)

    def test_reviews_are_the_commands_json(self) -> None:
        pgn = BLUNDER + (EXAMPLES / "reti-tartakower.pgn").read_text(encoding="utf-8")
        expected = map(json.loads, command("review", "--format=json", given=pgn).splitlines())
        reviews = list(kibitzer.review(pgn, **QUICK))
        self.assertEqual(reviews, list(expected))
        self.assertEqual([fits(review, records.Review) for review in reviews], [True, True])

    def test_a_board_a_fen_and_a_game_are_explained(self) -> None:
        moves = [chess.Move.from_uci(move) for move in ("d5c7", "e8d7", "c7a8")]
        by_board = kibitzer.explain(chess.Board(FORK), moves, "fork", no_engine=True)
        self.assertEqual(by_board, kibitzer.explain(FORK, "Nc7+ Kd7 Nxa8", "fork", no_engine=True))
        self.assertEqual(by_board["answer"]["verdict"], "yes")
        alone = kibitzer.explain(FORK, "Nc7+", nodes=1000, no_cache=True)
        in_game = kibitzer.explain(game_of(BLUNDER), move="2...", nodes=1000, no_cache=True)
        self.assertEqual(in_game["move"]["judgment"], "blunder")
        self.assertTrue(all(fits(it, records.Explanation) for it in (by_board, alone, in_game)))

    def test_a_board_knows_that_it_is_taking_back(self) -> None:
        board = game_of("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6").end().board()
        self.assertEqual(kibitzer.explain(board, "dxc6", no_engine=True)["headline"], [])
        alone = kibitzer.explain(board.fen(), "dxc6", no_engine=True)
        self.assertEqual(alone["headline"], ["hangingPiece"])

    def test_puzzles_are_tagged_and_a_bad_row_is_a_record(self) -> None:
        rows = "a,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8\nb,nonsense,e2e4\n"
        with self.assertWarns(kibitzer.KibitzerWarning):
            good, bad = kibitzer.tag(rows)
        self.assertEqual((good["headline"], bad["row"]), (["fork"], 2))
        self.assertTrue(fits(good, records.Puzzle) and fits(bad, records.Puzzle))

    def test_labels_are_audited(self) -> None:
        audits = kibitzer.audit(EXAMPLES / "labels.csv", no_engine=True)
        self.assertEqual([it["status"] == "confirmed" for it in audits], [True, True, False])
        self.assertTrue(fits(audits, list[records.Audit]))

    def test_every_failure_is_one_error_with_its_cause(self) -> None:
        failures: list[tuple[Callable[[], object], str]] = [
            (lambda: kibitzer.annotate("absent.pgn"), "cannot read absent.pgn"),
            (lambda: kibitzer.review("no chess here"), "no game could be read"),
            (lambda: kibitzer.review(ILLEGAL, **QUICK), "Ke3"),
            (lambda: kibitzer.annotate(BLUNDER, engine="./absent"), "cannot start the engine"),
            (lambda: kibitzer.annotate(BLUNDER, nodes=0), "--nodes"),
            (lambda: kibitzer.review(typing.cast(str, 7)), "but got int"),
            (lambda: kibitzer.annotate("1. e4 {\ud800}"), "not Unicode"),
            (lambda: kibitzer.explain("8/8 w", "e4"), "FEN"),
            (lambda: kibitzer.explain(FORK, "Nc7+", "frok", no_engine=True), "frok"),
            (lambda: kibitzer.explain(game_of(BLUNDER)), "say which"),
        ]
        for call, cause in failures:
            with self.subTest(cause), self.assertRaisesRegex(kibitzer.Error, cause):
                call()

    def test_one_bad_game_costs_none_of_the_others(self) -> None:
        with self.assertRaisesRegex(kibitzer.Error, r"game 1 \(Cy") as raised:
            kibitzer.annotate(ILLEGAL + BLUNDER, **QUICK)
        with self.assertWarnsRegex(kibitzer.KibitzerWarning, "Ke3"):
            pgn = kibitzer.annotate(ILLEGAL + BLUNDER, lenient=True, **QUICK)
        self.assertEqual(raised.exception.partial, pgn)
        self.assertTrue(pgn.startswith(ILLEGAL) and "just hanging" in pgn)

    def test_a_fault_in_the_callers_iterable_reaches_the_caller(self) -> None:
        def games() -> Iterator[chess.pgn.Game]:
            yield game_of(BLUNDER)
            raise KeyError("theirs")

        with self.assertRaisesRegex(KeyError, "theirs"):
            list(kibitzer.review(games(), **QUICK))

    def test_a_message_is_a_warning_that_is_shown_once(self) -> None:
        with warnings.catch_warnings(record=True) as shown:
            warnings.simplefilter("default")
            for _ in range(2):
                kibitzer.annotate("1. e4 hmm *", **QUICK)
        self.assertEqual(len([it for it in shown if "hmm" in str(it.message)]), 1)

    @unittest.skipUnless(os.name == "posix", "needs signals and a shell")
    def test_ctrl_c_stops_the_command_and_its_engine(self) -> None:
        engine, alive = self.folder / "engine", self.folder / "alive"
        os.mkfifo(alive)
        engine.write_text(f"#!/bin/sh\nexec sleep 600 3>'{alive}'\n")
        engine.chmod(0o755)
        script = "import kibitzer, signal, sys\n"
        script += "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        script += "kibitzer.annotate('1. e4 *', engine=sys.argv[1], jobs=1, no_cache=True)"
        run = [sys.executable, "-c", script, str(engine)]
        with subprocess.Popen(run, stderr=subprocess.PIPE) as python, alive.open() as while_alive:
            python.send_signal(signal.SIGINT)
            self.assertIn(b"KeyboardInterrupt", python.communicate()[1])
            self.assertEqual(while_alive.read(), "")


if __name__ == "__main__":
    unittest.main()
