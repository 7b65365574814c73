"""What one address sends is paid for by that address, and delays no other."""
import json
import resource
import socket
import time
from pathlib import Path

from served import ServedTest

HELLO = b'{"type":"hello","protocol":1,"players":[]}\n'
EMPTY_CONTINUATION = b"\0\x80\0\0\0\0"


class FloodTest(ServedTest):
    def sockets_held(self):
        return sum(1 for _ in Path(f"/proc/{self.server.pid}/fd").iterdir())

    def crowd(self, count):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        for _ in range(count):
            self.link().send(b"x")

    def test_a_crowd_that_sends_one_byte_each_gives_way_to_another_address(self):
        self.serve("--max-per-address", "0")
        thinking = self.browser()
        typist = self.link("127.0.0.2")
        typist.sendall(HELLO[:5])
        thinking.join()
        self.crowd(3000)
        self.assertEqual(self.first_answer(self.link("127.0.0.3"), HELLO)["type"], "welcome")
        self.assertLess(self.sockets_held(), 850)
        self.assertEqual(self.first_answer(typist, HELLO[5:])["type"], "welcome")

    def test_so_it_does_when_descriptors_are_short(self):
        self.serve()
        resource.prlimit(self.server.pid, resource.RLIMIT_NOFILE, (64, 64))
        self.crowd(3000)
        self.assertEqual(self.first_answer(self.link("127.0.0.2"), HELLO)["type"], "welcome")

    # A budget is a rate, so these set a floor on the time, which a slow machine can only help.

    def test_frames_that_hold_nothing_are_read_no_faster_than_lines(self):
        self.serve()
        guest = self.browser(deflate=False)
        guest.join()
        began = time.monotonic()
        guest.socket.sendall(b"\x01\x80\0\0\0\0" + EMPTY_CONTINUATION * 100_000 + b"\x80\x80\0\0\0\0")
        guest.send("ping", id=1)
        guest.until(type="pong")
        self.assertGreater(time.monotonic() - began, 1)

    def test_requests_are_paid_for_by_the_address_across_its_connections(self):
        self.serve()
        request = b"HEAD /languages.json HTTP/1.1\r\nCookie: " + b"x" * 15_000 + b"\r\n\r\n"
        began = time.monotonic()
        for _ in range(170):
            with self.link() as link, link.makefile("rb") as answers:
                link.sendall(request * 2)
                link.shutdown(socket.SHUT_WR)
                self.assertEqual(answers.read().count(b"200 OK"), 2)
        self.assertGreater(time.monotonic() - began, 1)
        self.assertEqual(json.loads(self.get("/server.json", link=self.link("127.0.0.2")).body)["players"], 0)
