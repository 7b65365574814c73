"""Starts the server, the relay and the load generator, and reads what they use from /proc."""
import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

Judged = tuple[str, str, str, bool]  # measure, figure, target, and whether it is met

# Options must not leak in from the shell.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("INTERLACE_")}


@dataclass
class Programs:
    server: Path
    net: Path
    micro: Path

    @staticmethod
    def built_in(build: Path) -> "Programs":
        bench = build / "tests/bench"
        return Programs(build / "bin/interlace-server", bench / "bench-net", bench / "bench-micro")


def status_total(pid: int, pattern: str, files: str = "status") -> int:
    """The sum of the numbers on those lines of a process's status whose names match."""
    text = "".join(path.read_text() for path in Path(f"/proc/{pid}").glob(files))
    return sum(int(number) for number in re.findall(rf"^{pattern}:\s*(\d+)", text, re.MULTILINE))


def megabytes(pid: int, line: str) -> float:
    return status_total(pid, line) * 1024 / 1e6


@dataclass
class Listener:
    programs: Programs
    kind: str  # "server" or "relay"
    pid: int
    port: int

    def load(self, players: int, rate: int, seconds: int, spectators: int = 0, wire: str = "plain",
             rooms: int = 0, bots: int = 0, rounds: int = 1, stays_in_play: bool = True) -> dict[str, int]:
        words = ["load", self.kind, self.port, self.pid, rooms, players, bots, spectators, rate, seconds,
                 wire, rounds]
        output = subprocess.check_output([str(word) for word in [self.programs.net, *words]])
        result: dict[str, int] = json.loads(output)
        has_stopped = result["locks"] == 0 or result["falling_at_end"] < players * 0.75
        if self.kind == "server" and stays_in_play and has_stopped:
            raise RuntimeError(f"the round did not stay in play: {result}")
        return result

    def wake_ups(self) -> int:
        return status_total(self.pid, r"\w+_ctxt_switches", "task/*/status")

    def idle_wake_ups(self) -> int:
        """In five seconds, once the last connections have closed and the last file has reached the disk."""
        time.sleep(3)
        before = self.wake_ups()
        time.sleep(5)
        return self.wake_ups() - before


@contextmanager
def listening(programs: Programs, kind: str, *more: str) -> Iterator[Listener]:
    """The further words are a server's options, or a relay's wire and size of room."""
    with tempfile.TemporaryDirectory() as data:
        options = "--bind 127.0.0.1 --port 0 --countdown 0 --seed 1 --max-per-address 0 --timeout 100"
        folder = [] if "--data-dir" in more else ["--data-dir", data]
        command = [str(programs.server), *options.split(), *folder, *more]
        relay = [str(programs.net), "relay", *(more or ["plain", "256"])]
        with subprocess.Popen(command if kind == "server" else relay, env=ENVIRONMENT,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            try:
                ready = process.stdout.readline() if process.stdout else ""
                if not ready.startswith("listening on"):
                    raise RuntimeError(f"the {kind} did not start")
                yield Listener(programs, kind, process.pid, int(ready.rsplit(":", 1)[1]))
            finally:
                process.terminate()
