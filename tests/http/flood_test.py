"""A crowd of connections from one address keeps no other out."""
import resource
from pathlib import Path

from served import ServedTest

HELLO = b'{"type":"hello","protocol":1,"players":[]}\n'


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
        typist = self.link("127.0.0.2")
        typist.sendall(HELLO[:5])
        self.browser().join()  # by when the typist is in the room
        self.crowd(3000)
        self.assertEqual(self.first_answer(self.link("127.0.0.3"), HELLO)["type"], "welcome")
        self.assertLess(self.sockets_held(), 850)
        self.assertEqual(self.first_answer(typist, HELLO[5:])["type"], "welcome")

    def test_so_it_does_when_descriptors_are_short(self):
        self.serve()
        resource.prlimit(self.server.pid, resource.RLIMIT_NOFILE, (64, 64))
        self.crowd(3000)
        self.assertEqual(self.first_answer(self.link("127.0.0.2"), HELLO)["type"], "welcome")
