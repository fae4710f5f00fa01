"""kibitzer.exe under Wine. `.ci/releases` prepares the folder `KIBITZER_WINDOWS`."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAMS = Path(os.environ["KIBITZER_WINDOWS"])
BLUNDER = '[White "Åsa"]\r\n[Black "Bob"]\r\n\r\n1. e4 {one\r\ntwo} e6 2. d4 Bc5 3. dxc5 *\r\n'
BUILTIN = ("--engine", "builtin", "--nodes", "2000")


class Windows(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("g.pgn")

    def write(self, name: str, pgn: str = BLUNDER) -> None:
        (self.folder / name).write_bytes(pgn.encode())

    def read(self, name: str) -> str:
        return (self.folder / name).read_bytes().decode()

    def kibitzer(self, *arguments: str, status: int = 0) -> tuple[str, str]:
        done = subprocess.run(
            ["wine", PROGRAMS / "kibitzer.exe", *arguments],
            cwd=self.folder,
            env={**os.environ, "KIBITZER_CACHE_DIR": "cache"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout.decode(), done.stderr.decode()

    def test_a_file_whose_name_is_not_ascii_is_annotated_and_stripped_in_place(self) -> None:
        name = "Партии ♞ 棋.pgn"
        self.write(name)
        self.kibitzer("annotate", name, "-o", name, *BUILTIN)
        self.assertIn("just hanging", self.read(name))
        self.kibitzer("strip", name, "-o", name)
        self.assertEqual(self.read(name), self.kibitzer("strip", "g.pgn")[0])
        self.assertIn("{ one\ntwo }", self.read(name))
        self.assertEqual(sorted(os.listdir(self.folder)), ["cache", "g.pgn", name])

    def test_a_review_goes_to_a_page(self) -> None:
        self.kibitzer("review", "g.pgn", "-o", "review.html", *BUILTIN)
        self.assertRegex(self.read("review.html"), "(?s)^<!DOCTYPE html>.*just hanging")

    def test_an_outside_engine_runs_and_then_the_cache_answers(self) -> None:
        engine = f'@echo started>>starts\r\n@"Z:{PROGRAMS}\\kibitzer.exe" __builtin-engine\r\n'
        self.write("stockfish 17.bat", engine.replace("/", "\\"))
        arguments = ("annotate", "g.pgn", "--engine", "stockfish 17.bat", "--nodes=2000", "-j1")
        first, starts = self.kibitzer(*arguments), self.read("starts")
        self.assertIn("just hanging", first[0])
        self.assertEqual((self.kibitzer(*arguments), self.read("starts")), (first, starts))

    def test_with_no_stockfish_the_windows_way_to_get_one_is_named(self) -> None:
        self.assertIn("winget install", self.kibitzer("annotate", "g.pgn", "--nodes=200")[1])

    def test_the_result_goes_beside_a_file_that_another_program_holds(self) -> None:
        hold, pipe = ["wine", str(PROGRAMS / "hold.exe"), "g.pgn"], subprocess.PIPE
        with subprocess.Popen(hold, cwd=self.folder, stdin=pipe, stdout=pipe) as holder:
            assert holder.stdout
            self.assertEqual(holder.stdout.readline().strip(), b"held")
            _, said = self.kibitzer("annotate", "g.pgn", "-o", "g.pgn", *BUILTIN, status=1)
        self.assertRegex(said, r"another program may have it open.*is in Z:\\.*g\.new\.pgn")
        self.assertEqual(self.read("g.pgn"), BLUNDER)
        self.assertIn("just hanging", self.read("g.new.pgn"))

    def test_a_rewrite_keeps_a_file_private_and_its_links_together(self) -> None:
        game = self.folder / "g.pgn"
        game.chmod(0o600)
        self.kibitzer("strip", "g.pgn", "-o", "g.pgn")
        # Wine turns any list that names the owner into rights for the group too.
        self.assertEqual(game.stat().st_mode & 0o007, 0)
        os.link(game, self.folder / "link.pgn")
        self.assertIn("hard link", self.kibitzer("strip", "g.pgn", "-o", "g.pgn", status=1)[1])

    def test_wildcards_are_expanded(self) -> None:
        shutil.copy(self.folder / "g.pgn", self.folder / "h.pgn")
        self.assertEqual(self.kibitzer("strip", "*.pgn")[0].count("Bc5"), 2)

    def test_the_deepest_variations_fit_the_stack(self) -> None:
        self.write("deep.pgn", "1. e4 " + "(1. d4 " * 199 + ")" * 199 + " e5 *")
        self.assertIn("e4", self.kibitzer("explain", "deep.pgn", "--move=1", *BUILTIN)[0])


if __name__ == "__main__":
    unittest.main()
