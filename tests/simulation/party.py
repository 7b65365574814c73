"""What soak.py and bad_network.py share: the real programs, and a client in a few lines."""
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def require(holds, claim):
    if not holds:
        sys.exit(f"FAILED: it is not so that {claim}")


class Client:
    def __init__(self, port, **hello):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=90)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")
        if hello:
            self.send("hello", protocol=1, **hello)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.lines.close()
        self.socket.close()

    def send(self, kind, **keys):
        self.socket.sendall(json.dumps({"type": kind, **keys}).encode() + b"\n")

    def until(self, **wanted):
        """The next message that has these values. Raises EOFError if the server closes first."""
        for line in self.lines:
            message = json.loads(line)
            if wanted.items() <= message.items():
                return message
        raise EOFError


class Party:
    """A server and its headless clients, all ended on the way out."""

    def __init__(self, build, rules, *options):
        self.build = Path(build)
        self.folder = tempfile.TemporaryDirectory()
        self.data = Path(self.folder.name)
        self.clients = []
        self.pauser = None
        (self.data / "rules.json").write_text(json.dumps(rules))
        self.server = subprocess.Popen(
            [self.build / "bin/interlace-server", "--port", "0", "--no-discovery", "--countdown", "0",
             "--admin-password", "admin", "--data-dir", self.data, "--rules", self.data / "rules.json",
             *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.port = int(self.server.stdout.readline().rsplit(b":", 1)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in [self.server, *self.clients]:
            process.kill()
            process.wait()
        if self.pauser:
            self.pauser.__exit__()
        self.folder.cleanup()

    def invite(self, host, *arguments, wrapper=(), path=""):
        command = [*wrapper, self.build / "tests/headless-client", f"{host}:{self.port}{path}", *arguments]
        self.clients.append(subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE))

    def state(self):
        with Client(self.port, players=[]) as watcher:
            return watcher.until(type="snapshot")

    def await_state(self, holds):
        deadline = time.monotonic() + 120
        while not holds(self.state()):
            require(time.monotonic() < deadline, "the server reaches the awaited state")
            time.sleep(0.2)

    def command(self, kind, **keys):
        with Client(self.port, players=[], admin="admin") as admin:
            admin.send(kind, **keys)
            admin.send("ping", id=1)
            admin.until(type="pong")

    def resident_kb(self):
        pages = int(Path(f"/proc/{self.server.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") // 1024

    def descriptors(self):
        return len(os.listdir(f"/proc/{self.server.pid}/fd"))

    def processor_seconds(self):
        fields = Path(f"/proc/{self.server.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def reports(self):
        """Ends the clients."""
        for process in self.clients:
            process.terminate()
        reports = [json.loads(line) for process in self.clients
                   for line in process.communicate()[0].splitlines()]
        require(all(process.returncode == 0 for process in self.clients), "the clients exit cleanly")
        require(all(report["connected"] for report in reports), "every client is connected at the end")
        return reports

    def finish(self):
        """Pauses, and requires that every client and the recording agree with the server."""
        # A pause ends when its author leaves.
        self.pauser = Client(self.port, players=[], admin="admin")
        self.pauser.send("pause", paused=True)
        time.sleep(10)
        truth = self.state()
        require(truth["paused"], "a round was still being played")
        reports = self.reports()
        for report in reports:
            require(report["state"].items() <= truth.items(), "every client shows the server's state")
        self.server.terminate()
        require(self.server.wait() == 0, "the server exits cleanly")

        # The clients' goodbyes came after the state that was compared.
        lines = max((self.data / "replays").iterdir(), key=os.path.getmtime).read_text().splitlines()
        while "leave" in json.loads(lines[-1]) or "result" in json.loads(lines[-1]):
            lines.pop()
        replay = json.loads(subprocess.check_output([self.build / "bin/interlace-server", "simulate", "-"],
                                                    input="\n".join(lines).encode()))
        require(round_of(replay) == round_of(truth), "the recording replays to the server's state")

        pings = statistics.quantiles([ping for report in reports for ping in report["pings"]], n=100)
        print(f"{len(reports)} clients and the recording agree with the server at tick {truth['tick']}")
        print(f"{sum(report['actions'] for report in reports)} actions; "
              f"ping: median {pings[49]:.0f} ms, 99th percentile {pings[98]:.0f} ms")
        return reports


def round_of(state):
    seats = [[seat[key] for key in ("seat", "name", "state", "away", "score", "piece", "next", "held")]
             for seat in state["seats"] if seat["state"] != "benched"]
    return [seats, *(state[key] for key in ("tick", "score", "lines", "rows"))]
