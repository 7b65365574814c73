"""What these tests share: the real server on loopback, and plain requests to it."""
import http.client
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from web_client import WebClient, connect

SOURCE = Path(__file__).parents[2]
SERVER = os.environ["SERVER_PROGRAM"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("INTERLACE_")}
ENVIRONMENT["TERM"] = "xterm"


class ServedTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.keep(tempfile.TemporaryDirectory()))

    def keep(self, thing):
        self.addCleanup(thing.__exit__, None, None, None)
        return thing.__enter__()

    def start(self, command, **streams):
        process = self.keep(subprocess.Popen(command, env=ENVIRONMENT, text=True, **streams))
        self.addCleanup(process.kill)
        return process

    def command(self, *options):
        return [SERVER, "--data-dir", self.folder, "--countdown", "0", *options,
                "--bind", "127.0.0.1", "--port", "0"]

    def serve(self, *options):
        with open(self.folder / "log", "w") as log:
            self.server = self.start(self.command(*options), stdout=subprocess.PIPE, stderr=log)
        self.port = int(self.server.stdout.readline().rsplit(":", 1)[1])

    def log_at_the_end(self):
        self.server.terminate()
        self.assertEqual(self.server.wait(60), 0)
        return (self.folder / "log").read_text()

    def link(self, source="127.0.0.1"):
        return self.keep(connect(self.port, source))

    def browser(self, **how):
        return WebClient(self.link(), **how)

    def get(self, path, headers=(), method="GET", link=None):
        """The response, with its `body`."""
        link = link or self.link()
        fields = {"Host": "localhost", **dict(headers)}
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", ""]
        link.sendall("\r\n".join(lines).encode())
        with http.client.HTTPResponse(link, method=method) as response:
            response.begin()
            response.body = response.read()
        return response

    def first_answer(self, link, text):
        link.sendall(text)
        with link.makefile("rb") as lines:
            return json.loads(lines.readline())
