"""`python -m kibitzer`, for where pip's scripts are not on the path."""

import signal
import subprocess
import sys

from ._command import executable

if __name__ == "__main__":
    with subprocess.Popen([executable(), *sys.argv[1:]]) as command:
        # Ctrl-C reaches the command too, and it is the one to act on it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(command.returncode if command.returncode >= 0 else 128 - command.returncode)
