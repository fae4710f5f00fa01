"""Checks that no folder of src/ imports from a later one, and no two files from each other."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
LAYERS = (
    "parallel board input human motif feature config pgn engine analysis reason review wording "
    "cases report job browser cli"
).split()

Module = tuple[str, ...]


def module_of(file: Path) -> Module:
    parts = file.relative_to(SOURCE).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def code_of(file: Path) -> str:
    return re.sub(r"//.*", "", file.read_text(encoding="utf-8").split("#[cfg(test)]")[0])


FILES = {module_of(file): file for file in SOURCE.rglob("*.rs")}


def expanded(tree: str) -> Iterator[str]:
    """`a::{b, c::{d}}` as `a::b` and `a::c::d`."""
    innermost = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    if innermost is None:
        yield from filter(None, tree.split(","))
        return
    paths = ",".join(innermost[1] + item for item in innermost[2].split(",") if item)
    yield from expanded(tree[: innermost.start()] + paths + tree[innermost.end() :])


def paths(module: Module, *, exported: bool) -> Iterator[Module]:
    """What a file passes on with `pub use`, or else what it names for its own use."""
    code = code_of(FILES[module])
    uses = re.findall(r"(pub(?:\([^)]*\))? )?use ([^;]+);", code)
    trees = [tree for public, tree in uses if bool(public) == exported]
    if not exported:
        body = re.sub(r"\buse [^;]+;|pub\(in [^)]*\)", "", code)
        trees += re.findall(r"\b[a-z_]+(?:::\w+)+", body)
    for tree in trees:
        for path in expanded(re.sub(r" as \w+|\s", "", tree)):
            parts, base = path.split("::"), module
            while parts[0] == "super":
                parts, base = parts[1:], base[:-1]
            if parts[0] in ("crate", "kibitzer"):
                yield tuple(parts[1:])
            elif base != module or (*module, parts[0]) in FILES:
                yield (*base, *parts)


def home(path: Module) -> Module:
    """The file that defines what a path names."""
    depth = max(depth for depth in range(len(path) + 1) if path[:depth] in FILES)
    for export in paths(path[:depth], exported=True):
        if path[depth:][:1] == export[-1:] and export[:1] != ("compat",):
            return home(export)
    return path[:depth]


def main() -> int:
    imports = {it: {home(path) for path in paths(it, exported=False)} - {it} for it in FILES}
    faults = []
    for module, used in sorted(imports.items()):
        for other in sorted(used):
            names = f"{FILES[module].relative_to(SOURCE)} and {FILES[other].relative_to(SOURCE)}"
            if module < other and module in imports[other]:
                faults.append(f"{names} import each other")
            layers = [LAYERS.index(it[0]) for it in (module, other) if it and it[0] in LAYERS]
            if len(layers) == 2 and layers[0] < layers[1]:
                faults.append(f"{names}: the first imports from a later folder")
    print("\n".join(faults) or f"the imports of {len(FILES)} files go one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
