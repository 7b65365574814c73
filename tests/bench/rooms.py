"""The server with many rooms, and with a hall."""
import json
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Iterable

from processes import Judged, Listener, Programs, listening, megabytes

Run = dict[str, int]
MANY = ("--max-rooms", "1000")


def tables_of_eight(listener: Listener, rooms: int, rounds: int = 1) -> Run:
    return listener.load(8, 5, seconds=8, wire="web", rooms=rooms, rounds=rounds)


def crowd_rows(programs: Programs, turns: int) -> Iterable[Judged]:
    def run(kind: str, rooms: int) -> Run:
        with listening(programs, kind, *(MANY if kind == "server" else ("web", "8"))) as listener:
            return tables_of_eight(listener, rooms)

    runs = [(run("server", 128), run("relay", 128), run("server", 13)) for _ in range(turns)]
    for measure, key, scale, unit, target in [("`ack`, median", "ack_median_ns", 1e3, "µs", 1.5),
                                              ("`ack`, p99", "ack_p99_ns", 1e3, "µs", 2),
                                              ("CPU in 8 s", "cpu_ns", 1e6, "ms", 1.5)]:
        ratio = median(server[key] / relay[key] for server, relay, _ in runs)
        own, floor = (median(it[side][key] for it in runs) / scale for side in (0, 1))
        yield (f"128 rooms of 8 over WebSockets, against the relay: {measure}",
               f"{ratio:.2f} × ({own:.0f} {unit} against {floor:.0f})", f"≤ {target} ×", ratio <= target)
    ratio = median(many["cpu_ns"] / few["cpu_ns"] for many, _, few in runs)
    yield "CPU of 128 rooms against 13", f"{ratio:.1f} ×", "≤ 10.8 ×", ratio <= 11 * 128 / 130


def memory_row(programs: Programs) -> Judged:
    with listening(programs, "server", *MANY) as server, ThreadPoolExecutor(1) as pool:
        played = pool.submit(tables_of_eight, server, 128, 8)
        samples = []
        while not played.done():
            samples.append(megabytes(server.pid, "VmRSS"))
            time.sleep(0.2)
        played.result()
    peaks = [max(samples[len(samples) * part // 8:len(samples) * (part + 1) // 8]) for part in range(8)]
    # A room keeps its last four rounds for its guests to fetch.
    return ("their memory, over eight rounds", ", ".join(f"{peak:.0f}" for peak in peaks) + " MB",
            "≤ 120 MB, flat", max(peaks) <= 120 and peaks[-1] <= 1.05 * peaks[4])


def neighbour_rows(programs: Programs, turns: int) -> Iterable[Judged]:
    def small_room(neighbour: str) -> int:
        with listening(programs, "server", *MANY) as server, listening(programs, "server") as other, \
                ThreadPoolExecutor(1) as pool:
            if neighbour:
                loud = pool.submit({"here": server, "apart": other}[neighbour].load, 56, 239, seconds=9,
                                   rooms=1, bots=8, stays_in_play=False)
                time.sleep(2)
            p99 = server.load(8, 20, seconds=6, wire="web", rooms=1)["ack_p99_ns"]
            if neighbour:
                loud.result()
            return p99

    runs = [{where: small_room(where) for where in ("here", "apart", "")} for _ in range(turns)]
    # On few cores the loud room's own players take the processor too, whichever server they use.
    for base, words in [("", "on an idle machine"), ("apart", "with those on a second server")]:
        ratio = median(run["here"] / run[base] for run in runs)
        beside, other = (median(run[side] for run in runs) / 1e3 for side in ("here", base))
        yield (f"a room of 8's p99 `ack` beside 56 players at the highest rate and 8 bots, against {words}",
               f"{ratio:.2f} × ({beside:.0f} µs against {other:.0f})", "≤ 2 ×", ratio <= 2)


def hall_row(programs: Programs) -> Judged:
    def arrive(data: str) -> Run:
        with listening(programs, "server", "--tables", "8", "--data-dir", data) as server:
            run: Run = json.loads(subprocess.check_output([programs.net, "arrive", str(server.port), "512"]))
            return run

    with tempfile.TemporaryDirectory() as data:
        first, again = arrive(data), arrive(data)
    is_same = first["places"] == again["places"]
    return ("512 phones coming to a hall at once, and again after a restart",
            f"{first['elapsed_ns'] / 1e9:.1f} s and {again['elapsed_ns'] / 1e9:.1f} s, "
            f"in {'the same' if is_same else 'other'} places", "≤ 15 s, the same places",
            is_same and max(first["elapsed_ns"], again["elapsed_ns"]) <= 15e9)


def empty_row(programs: Programs) -> Judged:
    with listening(programs, "server", *MANY) as server:
        for number in range(1000):
            with socket.create_connection(("127.0.0.1", server.port)) as link:
                hello = {"type": "hello", "protocol": 1, "players": [""], "id": str(number), "room": "new"}
                link.sendall(json.dumps(hello).encode() + b"\n")
                if json.loads(link.makefile().readline())["type"] != "welcome":
                    raise RuntimeError("a room was not opened")
        time.sleep(5)  # for their files
        woken = server.idle_wake_ups()
    return "wake-ups in 5 s, with 1,000 empty rooms", str(woken), "0", woken == 0


def room_rows(programs: Programs, turns: int) -> Iterable[Judged]:
    yield from crowd_rows(programs, turns)
    yield from neighbour_rows(programs, min(turns, 3))
    yield from (memory_row(programs), hall_row(programs), empty_row(programs))
