"""Checks that includes point one way, common <- proto <- server <- client, and that each library stays home.

usage: check_includes.py FILE...    (paths from the top of the tree)
"""
import re
import sys
from pathlib import Path
from typing import Iterator

LAYERS = ["common", "proto", "server", "client", "tests"]

# Within a layer, a folder of one group may use its own group and those before it.
ORDER: dict[str, list[set[str]]] = {
    "common": [{"base"}, {"content", "system"}, {"game"}, {"bot", "puzzle", "workshop"}],
    "proto": [{"json"}, {"files", "migrations"}, {"wire"}],
    "server": [{"room"}, {"hub", "bots", "store", "web", "workshop"}, {"net"}, {"cli"}],
    "client": [{"model", "settings", "input", "languages", "draw", "audio"}, {"ui"}, {"screens"}, {"clip"},
               {"desktop"}],
}

# The folders that touch the machine: its clock, threads, sockets and screen.
EDGE = ["common/system/", "server/", "client/desktop/"]

# A header that matches may be included only below those folders, and in tests.
HOMES: dict[str, list[str]] = {
    r"server/.*": ["server/", "client/desktop/"],
    r"proto/migrations/.*": ["proto/", "server/store/", "client/settings/"],
    r"common/system/.*": ["common/system/", "server/", "client/"],
    r"nlohmann/.*": ["proto/"],
    r"(boost|spdlog|CLI)/.*": EDGE,
    r"(X11|xkbcommon|xcb-imdkit|dbus|fontconfig)/.*|SDL.*": ["client/desktop/"],
    r"SFML/.*": ["client/desktop/sfml_window.cpp"],
    r"(catch2/|rapidcheck|benchmark/).*": [],
    r"iostream|istream|ostream|fstream|cstdio|stdio\.h|filesystem|fmt/(os|ostream)\.h":
        ["common/system/", "proto/", "server/", "client/"],
    r"(shared_)?mutex|condition_variable": ["common/system/", "server/", "client/"],
    r"thread|future|(pthread|unistd|fcntl|windows)\.h|(sys|netinet|arpa)/.*": EDGE,
}


def order_fault(path: Path, header: Path) -> str | None:
    """A file at the top of its layer, such as server/server.cpp, joins the folders and may use any."""
    layer = path.parts[0]
    if layer != header.parts[0] or layer not in ORDER or min(len(path.parts), len(header.parts)) < 3:
        return None
    user, used = path.parts[1], header.parts[1]
    places = {folder: place for place, group in enumerate(ORDER[layer]) for folder in group}
    for folder in {user, used} - places.keys():
        return f"give {layer}/{folder}/ its place in scripts/lib/check_includes.py"
    return f"{layer}/{user}/ must not use {layer}/{used}/" if places[used] > places[user] else None


def fault(path: Path, header: str, is_own: bool) -> str | None:
    if is_own:
        layer, target = path.parts[0], header.split("/")[0]
        if target not in LAYERS or ".." in header:
            return "write the path from the top of the tree"
        if LAYERS.index(target) > LAYERS.index(layer):
            return f"{layer}/ must not use {target}/"
        if cause := order_fault(path, Path(header)):
            return cause
    for pattern, homes in HOMES.items():
        allowed = (*homes, "tests/")
        if re.fullmatch(pattern, header) and not path.as_posix().startswith(allowed):
            return f"this is only for {', '.join(allowed)}"
    return None


def faults_in(path: Path) -> Iterator[str]:
    if path.parts[0] not in LAYERS:
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if include := re.match(r'\s*#\s*include\s*([<"])(.*?)[>"]', line):
            is_own = include[1] == '"' or include[2].split("/")[0] in LAYERS
            if cause := fault(path, include[2], is_own):
                yield f"{path}:{number}: {include[2]}: {cause}"


if __name__ == "__main__":
    faults = [text for name in sys.argv[1:] for text in faults_in(Path(name))]
    sys.exit("\n".join(faults) or 0)
