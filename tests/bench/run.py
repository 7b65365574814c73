"""Measures the server against a bare relay, and prints the figures for docs/performance.md."""
import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Callable, Iterable

from pages import memory_peaks, page_rows
from processes import Programs, listening, megabytes
from rooms import room_rows

Run = dict[str, int]
Row = list[str]
Cases = dict[str, dict[str, float]]


def tell(text: str) -> None:
    print(f"bench: {text}", file=sys.stderr, flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def table(head: Row, rows: Iterable[Row]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def in_turn(programs: Programs, players: int, rate: int, turns: int) -> list[tuple[Run, Run]]:
    """Pairs of short runs, server and floor, so that both meet the same machine."""
    def run(kind: str) -> Run:
        with listening(programs, kind) as listener:
            return listener.load(players, rate, seconds=3)

    tell(f"{players} players, {rate} actions a second, {turns} times")
    return [(run("server"), run("relay")) for _ in range(turns)]


MEASURES: dict[str, tuple[str, Callable[[Run], float]]] = {
    "action → its `ack`, median": ("{:.0f} µs", lambda run: run["ack_median_ns"] / 1e3),
    "action → its `ack`, p99": ("{:.0f} µs", lambda run: run["ack_p99_ns"] / 1e3),
    "action → the others, p99": ("{:.2f} ms", lambda run: run["others_p99_ns"] / 1e6),
    "server CPU, of one core": ("{:.1f}%", lambda run: 100 * run["cpu_ns"] / run["elapsed_ns"]),
}


def against_floor(load: str, pairs: list[tuple[Run, Run]], targets: list[float | None]) -> Iterable[Row]:
    for (name, (form, read)), target in zip(MEASURES.items(), targets):
        ratios = [read(server) / read(floor) for server, floor in pairs]
        figures = [form.format(median(read(pair[side]) for pair in pairs)) for side in (0, 1)]
        judged = [f"≤ {target}", verdict(median(ratios) <= target)] if target else ["", ""]
        yield [load, name, *figures, f"{median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})", *judged]


def bytes_row(pairs: list[tuple[Run, Run]]) -> Row:
    each = median(server["bytes"] / server["actions"] / 64 for server, _ in pairs)
    return ["bytes to each client for each action, 64 players", f"{each:.0f}", "≤ 120", verdict(each <= 120)]


def memory_rows(programs: Programs) -> Iterable[Row]:
    tell("memory and wake-ups")
    with listening(programs, "server") as server:
        peaks = memory_peaks(server, 20, "plain")
        yield ["server memory, 64 players and 64 spectators, over eight rounds",
               ", ".join(f"{peak:.1f}" for peak in peaks) + " MB", "≤ 20 MB, flat",
               verdict(max(peaks) <= 20 and peaks[-1] <= 1.05 * peaks[4])]
        woken = server.idle_wake_ups()
        yield ["wake-ups of the server in 5 s, once it is empty again", str(woken), "0", verdict(woken == 0)]


def simulate(programs: Programs, steps: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    header = {"format": 1, "rules": {"preset": "original", "gravity_ticks": 3600}, "players": list("ABCD")}
    moves = ["left", "cw", "right", "up", "right", "ccw", "left"]
    lines = (f'{{"tick":{n // 10},"seat":{n % 4},"action":"{moves[n % 7]}"}}\n' for n in range(steps))
    text = json.dumps(header) + "".join(lines)
    before = os.times()
    with subprocess.Popen([programs.server, "simulate", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as process:
        assert process.stdin
        process.stdin.write(text)
        process.stdin.flush()
        peak = megabytes(process.pid, "VmHWM")  # which is gone once the process is
        state = json.loads(process.communicate()[0])
    if state["phase"] != "playing":
        raise RuntimeError("the recording ended early")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, peak


def simulate_row(programs: Programs) -> Row:
    tell("simulate")
    pairs = [(simulate(programs, 200_000), simulate(programs, 2_000_000)) for _ in range(3)]
    short, long = (min(pair[side] for pair in pairs) for side in (0, 1))
    return ["`simulate`, 2,000,000 steps against 200,000",
            f"{long[0] / short[0]:.1f} × the time ({long[0]:.1f} s); {long[1]:.1f} MB against {short[1]:.1f}",
            "≤ 11 ×, the same memory", verdict(long[0] <= 11 * short[0] and long[1] <= 1.05 * short[1])]


def run_cases(programs: Programs) -> Cases:
    tell("rules, codec, drawing and prediction")
    options = ["--benchmark_format=json", "--benchmark_min_time=0.1", "--benchmark_repetitions=3",
               "--benchmark_enable_random_interleaving=true"]
    results = json.loads(subprocess.check_output([str(programs.micro), *options]))["benchmarks"]
    if errors := [result["error_message"] for result in results if result.get("error_occurred")]:
        raise RuntimeError(errors[0])
    return {result["run_name"].removesuffix("/iterations:1"): result
            for result in results if result.get("aggregate_name") == "median"}


def case_rows(cases: Cases) -> Iterable[Row]:
    alone, crowd = cases["shift/1"], cases["shift/64"]
    ratio, allocations = crowd["cpu_time"] / alone["cpu_time"], alone["allocations"] + crowd["allocations"]
    yield ["a shift without contact, 64 players against 1",
           f"{ratio:.2f} × ({crowd['cpu_time']:.0f} ns), {allocations:.0f} allocations",
           "≤ 1.5 ×, no allocation", verdict(ratio <= 1.5 and allocations == 0)]
    frames = cases["key_to_frame"]["frames"]
    yield ["key press → own piece drawn, 100 ms of delay", f"frame {frames:.0f}", "frame 1",
           verdict(frames == 1)]
    for who in ("player", "spectator"):
        frame = cases[f"build_frame/{who}"]
        yield [f"building a {who}'s frame, 64 players on a full board",
               f"{frame['cpu_time'] / 1e6:.2f} ms, {frame['vertices']:,.0f} vertices", "≤ 2.08 ms",
               verdict(frame["cpu_time"] <= 1e9 / 60 / 8)]


def correction_rows(cases: Cases) -> Iterable[Row]:
    for delay in (2, 20, 100):
        case = cases[f"corrections/{delay}"]
        yield [f"{delay} ms", f"{case['actions']:.0f}",
               f"{case['corrected']:.0f} ({case['corrected'] / case['actions']:.1%})"]


COSTS = {
    "push_through_64": "a push through 64 pieces",
    "read_action": "reading an `action`",
    "write_pieces/writer": "writing five pieces with `JsonWriter`",
    "write_pieces/tree": "the same through an nlohmann tree",
    "write_update": "finding and writing an `update` of five pieces among 64",
    "apply_update": "a client applying that",
    "write_whole_snapshot": "writing a `snapshot` of 64 players",
    "serve_action/6": "all that the server does for an action but sockets and disk, 6 players",
    "serve_action/64": "the same, 64 players",
}


def machine(load_before: float) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    system = os.uname()
    return (f"{model[1] if model else system.machine}, {os.cpu_count()} cores, "
            f"Linux {system.release.split('-')[0]}. "
            f"Load average {load_before:.1f} before and {os.getloadavg()[0]:.1f} after.\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--turns", type=int, default=7, choices=range(1, 100), metavar="N",
                        help="pairs of runs for each load (default: 7)")
    arguments = parser.parse_args()
    programs = Programs.built_in(arguments.build)
    load_before = os.getloadavg()[0]

    few = in_turn(programs, 6, 20, arguments.turns)
    many = in_turn(programs, 64, 20, arguments.turns)
    frantic = in_turn(programs, 64, 60, min(arguments.turns, 3))
    floor_rows = [*against_floor("6 × 20", few, [1.3, 2, None, None]),
                  *against_floor("64 × 20", many, [1.3, 2, 1.3, 1.5]),
                  *against_floor("64 × 60", frantic, [None] * 4)]
    cases = run_cases(programs)
    other_rows = [bytes_row(many), *memory_rows(programs), simulate_row(programs), *case_rows(cases)]
    tell("pages and rooms")
    judged = [*page_rows(programs, arguments.turns), *room_rows(programs, arguments.turns)]
    other_rows += [[measure, figure, target, verdict(met)] for measure, figure, target, met in judged]
    print(machine(load_before),
          table(["players × rate", "measure", "server", "floor", "ratio (range)", "target", "result"],
                floor_rows),
          table(["measure", "figure", "target", "result"], other_rows),
          table(["round trip", "actions of four bots", "predicted wrongly"], correction_rows(cases)),
          table(["work", "CPU time, warm"],
                ([name, f"{cases[case]['cpu_time'] / 1e3:.2f} µs"] for case, name in COSTS.items())),
          sep="\n", end="")


if __name__ == "__main__":
    main()
