"""Runs clang-tidy on C++ files, with those of one CMake target joined into one unit.

clang-tidy spends most of its time in library headers, and a joined unit pays for them once.
"""
import argparse
import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Unit:
    entry: dict[str, str]  # from compile_commands.json
    sources: list[Path]
    chosen: list[Path] = field(default_factory=list)


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        names = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        units.append(Unit(entry, [Path(name).resolve() for name in names]))
    return units


def unit_for(file: Path, units: list[Unit]) -> Unit:
    """The unit that compiles the file. A header, or a source of no target, goes with its neighbours."""
    def closeness(unit: Unit) -> tuple[bool, tuple[int, int], int]:
        # Two targets may share a folder, and then the beginning of the name decides.
        shared = max((len(os.path.commonpath([file, source])), len(os.path.commonprefix([file, source])))
                     for source in unit.sources)
        return file.with_suffix(".cpp") in unit.sources, shared, len(unit.sources)

    nearest = max(units, key=closeness)
    if file.suffix == ".cpp" and file not in nearest.sources:
        units.append(Unit(nearest.entry, [file]))
        return units[-1]
    return nearest


def write_units(units: list[Unit], folder: Path) -> list[Path]:
    folder.mkdir(exist_ok=True)
    entries = []
    for number, unit in enumerate(units):
        # The analyser follows paths through an included source only if the includer has this name.
        path = folder / f"UnifiedSource{number}.cpp"
        path.write_text("".join(f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n'
                                for file in unit.chosen))
        command = unit.entry["command"].replace(unit.entry["file"], str(path))
        entries.append({"directory": unit.entry["directory"], "command": command, "file": str(path)})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return [Path(entry["file"]) for entry in entries]


def is_clean(unit: Unit, path: Path) -> bool:
    start = time.monotonic()
    where = os.path.relpath(os.path.commonpath(unit.chosen))
    # Every path of a test is run, and following them through Catch2's macros takes five times as long.
    fewer = ["--checks=-clang-analyzer-*"] if where.startswith("tests") else []
    run = subprocess.run(["clang-tidy-22", "--quiet", *fewer, "-p", str(path.parent), str(path)],
                         capture_output=True, text=True, check=False)
    print(f"  {where}: {len(unit.chosen)} files, {time.monotonic() - start:.0f} s", flush=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build", type=Path, help="a unity build folder, configured")
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    units = read_units(arguments.build)
    for file in arguments.files:
        unit_for(file.resolve(), units).chosen.append(file.resolve())
    longest_first = sorted((unit for unit in units if unit.chosen), key=lambda unit: -len(unit.chosen))
    paths = write_units(longest_first, arguments.build.resolve() / "units")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        return 0 if all(list(pool.map(is_clean, longest_first, paths))) else 1


if __name__ == "__main__":
    sys.exit(main())
