"""The server under a crowd of browsers, each of which asks for 30 updates and pings once a second."""
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Iterable

from processes import Judged, Listener, Programs, listening, megabytes


def memory_peaks(server: Listener, rate: int, wire: str) -> list[float]:
    """Megabytes, in each of six rounds with 64 players and 64 spectators."""
    peaks = []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(8):
            round_played = pool.submit(server.load, 64, rate, seconds=5, spectators=64, wire=wire)
            samples = []
            while not round_played.done():
                samples.append(megabytes(server.pid, "VmRSS"))
                time.sleep(0.1)
            round_played.result()
            peaks.append(max(samples))
    return peaks


def page_rows(programs: Programs, turns: int) -> Iterable[Judged]:
    def run(wire: str) -> dict[str, int]:
        with listening(programs, "server") as server:
            return server.load(64, 5, seconds=3, wire=wire)

    pairs = [(run("page"), run("paced")) for _ in range(turns)]
    messages, size = (median(page[key] / page["elapsed_ns"] * 1e9 for page, _ in pairs)
                      for key in ("most_messages", "most_bytes"))
    yield ("to the busiest of 64 pages, at 5 actions a second from each",
           f"{messages:.0f} messages and {size / 1e3:.1f} kB a second", "≤ 40 and 12 kB",
           messages <= 40 and size <= 12_000)

    ratio = median(page["ack_median_ns"] / plain["ack_median_ns"] for page, plain in pairs)
    page_us, plain_us = (median(pair[side]["ack_median_ns"] / 1e3 for pair in pairs) for side in (0, 1))
    yield ("action → its `ack` over WebSocket against TCP, median, 64 players",
           f"{ratio:.2f} × ({page_us:.0f} µs against {plain_us:.0f})", "≤ 1.5 ×", ratio <= 1.5)

    with listening(programs, "server") as server:
        peaks = memory_peaks(server, 5, "page")
    yield ("server memory, 64 pages playing and 64 watching, over eight rounds",
           ", ".join(f"{peak:.1f}" for peak in peaks) + " MB", "≤ 40 MB, flat",
           max(peaks) <= 40 and peaks[-1] <= 1.05 * peaks[4])
