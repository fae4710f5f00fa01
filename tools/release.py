"""Makes the source distribution, and an archive and a wheel for each target that can be built here.

    python3 tools/release.py [--target TRIPLE ...] [--out dist]

It needs maturin and Node.js. `rustup target add` and a C++ compiler for it add a target.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parents[1]
# maturin puts what stands here into the wheel, to be installed beside `bin`.
WHEEL_DATA = ROOT / "kibitzer.data"
# What each target needs besides its Rust, on a machine of another kind.
CROSS_COMPILERS = {
    "x86_64-unknown-linux-gnu": "x86_64-linux-gnu-g++",
    "aarch64-unknown-linux-gnu": "aarch64-linux-gnu-g++",
    "x86_64-pc-windows-gnu": "x86_64-w64-mingw32-g++",
    "x86_64-apple-darwin": "xcrun",
    "aarch64-apple-darwin": "xcrun",
}
COMPLETIONS = {
    "bash": "bash-completion/completions/kibitzer",
    "zsh": "zsh/site-functions/_kibitzer",
    "fish": "fish/vendor_completions.d/kibitzer.fish",
    "powershell": "powershell/kibitzer.ps1",
}
# MinGW's threads are linked in, and ask for their notice.
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")


def run(*command: str | Path, env: dict[str, str] | None = None) -> bytes:
    return subprocess.run(command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE).stdout


def lack(target: str, host: str) -> str | None:
    """What this machine would need to build for the target."""
    if not Path(
        run("rustc", "--print=target-libdir", "--target", target).decode().strip()
    ).is_dir():
        return f"rustup target add {target}"
    compiler = CROSS_COMPILERS.get(target)
    return compiler if compiler and target != host and not shutil.which(compiler) else None


def manuals(profile: str) -> dict[str, bytes]:
    """The man page and the completions, by their place under `share`."""
    kibitzer = ["cargo", "run", "--quiet", "--locked", "--profile", profile, "--"]
    files = {place: run(*kibitzer, "completions", shell) for shell, place in COMPLETIONS.items()}
    return files | {"man/man1/kibitzer.1": run(*kibitzer, "man")}


def licences(target: str) -> bytes:
    text = run("node", "web/licences.js", target)
    if target.endswith("windows-gnu") and MINGW_NOTICE.exists():
        text += b"\nMinGW-w64\n\n" + MINGW_NOTICE.read_bytes()
    return text


def write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def build(target: str, host: str, profile: str, shared: dict[str, bytes], out: Path) -> None:
    # A build for this machine names no target, so that it is the one that `cargo run` has made.
    flags, env = ["--profile", profile], dict(os.environ)
    if target != host:
        flags += ["--target", target]
        if "linux" in target:
            variable = f"CARGO_TARGET_{target.upper().replace('-', '_')}_LINKER"
            env.setdefault(variable, CROSS_COMPILERS.get(target, "cc"))
    notices = licences(target)
    try:
        write(WHEEL_DATA / "data/share", shared | {"doc/kibitzer/LICENSES.txt": notices})
        with tempfile.TemporaryDirectory() as scratch:
            run("maturin", "build", *flags, "--out", scratch, env=env)
            wheel = Path(shutil.copy(next(Path(scratch).glob("*.whl")), out))
    finally:
        shutil.rmtree(WHEEL_DATA, ignore_errors=True)

    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["version"]
    name = f"kibitzer-{version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        write(folder / "share", shared)
        write(folder, {"LICENSES.txt": notices})
        shutil.unpack_archive(wheel, Path(scratch, "wheel"), "zip")
        program = next(Path(scratch).glob("wheel/*.data/scripts/kibitzer*"))
        Path(shutil.copy(program, folder)).chmod(0o755)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for file in ("README.md", "LICENSE"):
            shutil.copy(ROOT / file, folder)
        kind = "zip" if "windows" in target else "gztar"
        shutil.make_archive(str(out / name), kind, scratch, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", help="default: all that can be built here")
    parser.add_argument("--out", type=Path, default=ROOT / "dist")
    parser.add_argument("--profile", default="release", help="Cargo's")
    given = parser.parse_args()
    out = given.out.resolve()
    out.mkdir(parents=True, exist_ok=True)

    host = run("rustc", "--print=host-tuple").decode().strip()
    run("maturin", "sdist", "--out", out)
    shared = manuals(given.profile)
    for target in given.target or dict.fromkeys([host, *CROSS_COMPILERS]):
        needed = lack(target, host)
        if needed and given.target:
            sys.exit(f"{target} needs: {needed}")
        elif needed:
            print(f"skipped {target}, which needs: {needed}", file=sys.stderr)
        else:
            build(target, host, given.profile, shared, out)
    made = sorted(out.glob("kibitzer-*"))
    sums = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in made)
    (out / "SHA256SUMS").write_text("".join(sums))
    print(*made, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"the release is not complete: {error}")
