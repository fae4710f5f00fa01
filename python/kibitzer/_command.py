"""Running the `kibitzer` command, which does all the work."""

from __future__ import annotations

import os
import subprocess
import tempfile
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import IO, Any

PARTLY_DONE = 1
# So that a message is shown once, however many calls give it.
_warned: dict[Any, Any] = {}


class Error(Exception):
    """Why kibitzer could not do all that it was asked, with the place and the cause."""

    partial: str | None = None
    """From `annotate`: the whole output, with each game that failed as it was."""


class KibitzerWarning(UserWarning):
    """What the command says on standard error in a run that succeeds."""


@cache
def _installed() -> Path:
    name = "kibitzer.exe" if os.name == "nt" else "kibitzer"
    places = [Path(__file__).parent.parent / "bin" / name]  # after `pip install --target`
    with suppress(metadata.PackageNotFoundError):
        files = metadata.files("kibitzer") or []
        places[:0] = [Path(str(file.locate())) for file in files if file.name == name]
    for place in places:
        if place.is_file():
            return place
    raise Error("the kibitzer command is missing: install the package again, or set KIBITZER")


def executable() -> str:
    """The command that came with this package, or the one that `KIBITZER` names."""
    return os.environ.get("KIBITZER") or str(_installed())


def flags(options: Mapping[str, object]) -> list[str]:
    """`no_cache=True, nodes=500` as `--no-cache --nodes=500`."""
    spelled = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            spelled.append(flag)
        elif value is not None and value is not False:
            spelled.append(
                f"{flag}={os.fspath(value) if isinstance(value, os.PathLike) else value}"
            )
    return spelled


def _feed(pipe: IO[bytes], texts: Iterable[str], faults: list[Exception]) -> None:
    try:
        for text in texts:
            encoded = text.encode(errors="surrogateescape")
            try:
                pipe.write(encoded)
                pipe.flush()
            except OSError:
                return  # The command has stopped, and says why itself.
    except UnicodeEncodeError as fault:
        faults.append(Error(f"the text is not Unicode: {fault}"))
    except Exception as fault:
        faults.append(fault)
    finally:
        with suppress(OSError):
            pipe.close()


def _start(arguments: list[str], messages: IO[bytes]) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            [executable(), *arguments], stdin=pipe, stdout=pipe, stderr=messages
        )
    except (OSError, ValueError) as error:
        raise Error(f"cannot run {executable()}: {error}") from error


def lines(arguments: list[str], texts: Iterable[str], *, lenient: bool) -> Iterator[str]:
    """The command's output as it comes, given `texts` as its input.

    The command ends with the iterator: also on Ctrl-C, or when the iterator is dropped.
    """
    with tempfile.TemporaryFile() as messages:
        command = _start(arguments, messages)
        faults: list[Exception] = []
        assert command.stdin and command.stdout
        try:
            threading.Thread(target=_feed, args=(command.stdin, texts, faults), daemon=True).start()
            for line in command.stdout:
                yield line.decode(errors="replace")
            status = command.wait()
        finally:
            command.kill()
            command.wait()
            command.stdout.close()
        if faults:
            raise faults[0]
        messages.seek(0)
        said = messages.read().decode(errors="replace").strip().splitlines()
    said = [line.removeprefix("kibitzer: ") for line in said]
    if status != 0 and not (lenient and status == PARTLY_DONE):
        raise Error("\n".join(said) or f"kibitzer ended with status {status}")
    for message in said:
        warnings.warn_explicit(message, KibitzerWarning, "kibitzer", 0, registry=_warned)
