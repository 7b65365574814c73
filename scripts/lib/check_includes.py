"""Checks that includes point one way, common <- proto <- server <- client, and that each library stays home.

usage: check_includes.py FILE...    (paths from the top of the tree)
"""
import re
import sys
from pathlib import Path
from typing import Iterator

LAYERS = ["common", "proto", "server", "client", "tests"]

# A header that matches may be included only in those layers, and in tests.
HOMES: dict[str, list[str]] = {
    r"nlohmann/.*": ["proto"],
    r"(boost|spdlog|CLI)/.*": ["server", "client"],
    r"(SFML|X11|fontconfig)/.*": ["client"],
    r"(catch2/|rapidcheck|benchmark/).*": [],
    r"fmt/.*|iostream|[iof]stream|cstdio|filesystem": ["proto", "server", "client"],
    r"thread|mutex|future|condition_variable|unistd\.h|(sys|netinet|arpa)/.*": ["server", "client"],
}


def fault(layer: str, header: str, is_own: bool) -> str | None:
    if is_own:
        target = header.split("/")[0]
        if target not in LAYERS or ".." in header:
            return "write the path from the top of the tree"
        return f"{layer}/ must not use {target}/" if LAYERS.index(target) > LAYERS.index(layer) else None
    for pattern, homes in HOMES.items():
        if re.fullmatch(pattern, header) and layer not in [*homes, "tests"]:
            return f"{layer}/ must not use this header"
    return None


def faults_in(path: Path) -> Iterator[str]:
    layer = path.parts[0]
    if layer not in LAYERS:
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if include := re.match(r'\s*#\s*include\s*([<"])(.*?)[>"]', line):
            is_own = include[1] == '"' or include[2].split("/")[0] in LAYERS
            if cause := fault(layer, include[2], is_own):
                yield f"{path}:{number}: {include[2]}: {cause}"


if __name__ == "__main__":
    faults = [text for name in sys.argv[1:] for text in faults_in(Path(name))]
    sys.exit("\n".join(faults) or 0)
