"""The real programs of release 1 and of today, on loopback. scripts/compatibility says where they are."""
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import NamedTuple

PATIENCE = 60


class Version(NamedTuple):
    programs: Path
    source: Path


OLD = Version(Path(os.environ["RELEASE_1_BIN"]).resolve(), Path(os.environ["RELEASE_1_SOURCE"]))
NEW = Version(Path(os.environ["PRESENT_BIN"]).resolve(), Path(__file__).resolve().parents[2])


def eventually(holds, what):
    end = time.monotonic() + PATIENCE
    while not (result := holds()):
        if time.monotonic() > end:
            raise AssertionError(f"waited in vain until {what}")
        time.sleep(0.02)
    return result


def seat_of(state, name):
    return next((seat for seat in state["seats"] if seat["name"] == name), None)


class Client:
    """Speaks the protocol as release 1 describes it, but for any keys that are added to its hello."""

    def __init__(self, port, players, **hello):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.lines = self.socket.makefile(encoding="utf-8")
        self.heard = []
        self.send({"type": "hello", "protocol": 1, "players": players, "updates": False, **hello})
        self.state = self.wait_for("snapshot")

    def close(self):
        self.lines.close()
        self.socket.close()

    def send(self, *messages):
        self.socket.sendall("".join(json.dumps(message) + "\n" for message in messages).encode())

    def wait_for(self, kind):
        end = time.monotonic() + PATIENCE
        while time.monotonic() < end:
            message = json.loads(self.lines.readline())
            if message["type"] == "snapshot":
                self.state = message
            else:
                self.heard.append(message)
            if message["type"] == kind:
                return message
        raise AssertionError(f"no {kind} came, but only {self.heard}")

    def look(self):
        """The state after all that was sent before."""
        self.send({"type": "ping", "id": 1})
        self.wait_for("pong")
        time.sleep(0.05)  # a loop of these must keep within the server's limit on messages
        return self.state

    def until(self, holds, what):
        return eventually(lambda: holds(self.look()), what)


class Meeting(unittest.TestCase):
    """Starts programs that share one home folder, and ends them with the test."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.data = self.home / ".local/share/interlace"
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
                          "INTERLACE_NO_DISCOVERY": "1", "ALSOFT_DRIVERS": "null", "SDL_AUDIODRIVER": "dummy"}

    def start(self, *command):
        with tempfile.NamedTemporaryFile(dir=self.home, delete=False) as log:
            process = subprocess.Popen(command, env=self.variables, stdout=subprocess.PIPE, stderr=log,
                                       text=True)
        process.log = Path(log.name)
        self.addCleanup(process.communicate, timeout=PATIENCE)
        self.addCleanup(process.terminate)
        return process

    def stop(self, process):
        """It must have been running, and have had nothing to warn of."""
        self.assertIsNone(process.poll(), process.log.read_text())
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertNotIn("warning", process.log.read_text())

    def server(self, version, *options):
        process = self.start(version.programs / "interlace-server", "--bind", "127.0.0.1", "--port", "0",
                             "--countdown", "0", "--seed", "1", *options)
        process.port = int(process.stdout.readline().rsplit(":")[-1])
        process.address = f"127.0.0.1:{process.port}"
        return process

    def client(self, server, players, **hello):
        client = Client(server.port, players, **hello)
        self.addCleanup(client.close)
        return client

    def bot(self, version, server):
        program = version.source / "examples/bot.py"
        return self.start(sys.executable, program, server.address, "--pause", "0.02")

    def window(self, version, server, name):
        screen = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                            "-noreset")
        self.variables["DISPLAY"] = ":" + screen.stdout.readline().strip()
        process = self.start(version.programs / "interlace", "join", server.address, "--player", name)
        focus = ("search", "--onlyvisible", "--name", "^Interlace$", "windowfocus", "--sync")
        eventually(lambda: self.xdotool(*focus), "the window has the keyboard")
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.variables, capture_output=True,
                              timeout=PATIENCE, check=False).returncode == 0
