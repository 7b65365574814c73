"""A browser's connection is like any other."""
import json
import socket

from served import ServedTest
from web_client import Refused, WebClient
from wsproto import events


class WebSocketTest(ServedTest):
    def rules(self, **settings):
        (self.folder / "rules.json").write_text(json.dumps({"gravity_ticks": 3600, **settings}))
        return "--rules", self.folder / "rules.json"

    def test_it_plays_with_or_without_compression_and_resumes_over_plain_tcp(self):
        self.serve(*self.rules())
        small, large = self.browser(), self.browser(path="/play?plain")
        self.assertEqual((small.compresses, large.compresses), (True, False))
        token = small.join("Ana")["resume"]
        large.join("波")
        small.send("start")
        for client in (small, large):
            self.assertEqual([seat["name"] for seat in client.until(phase="playing")["seats"]][-1], "波")
        small.send("action", seat=0, action="left", seq=7)
        for client in (small, large):
            self.assertTrue(any('"ack":7' in line for line in client.lines))
        hello = json.dumps({"type": "hello", "protocol": 1, "players": [], "resume": token}) + "\n"
        self.assertEqual(self.first_answer(self.link(), hello.encode())["seats"], [0])
        self.assertEqual(small.until(type="error")["code"], "replaced")
        self.assertEqual((list(small.lines), small.close_code), ([], 1000))

    def test_a_message_holds_any_number_of_lines_and_its_end_ends_one(self):
        self.serve()
        client = self.browser()
        client.write('{"type":"hello","protocol":1,"players":[]}\n\n{"type":"ping","id":1}')
        client.write("")
        client.emit(events.TextMessage('{"type":"pi', message_finished=False))
        client.emit(events.Ping())
        client.write('ng",' + " " * 5000 + '"id":2}')
        client.until(type="pong", id=1)
        self.assertEqual(next(client.lines), '{"type":"pong","id":2}\n')

    def test_a_compressed_line_arrives_whatever_its_length(self):
        self.serve()
        for length in (1030, 2055, 4100, 8200, 16384):
            client = self.browser()
            client.write("\n" * length)
            client.write('{"type":"discover","protocol":1}'.ljust(length))
            self.assertEqual(client.until(phase="lobby")["players"], 0)

    def test_another_site_is_refused(self):
        self.serve("--public-url", "https://club.example/game/")
        for host, origin in [("den:7", "http://den:7"), ("DEN", "http://den"), ("den:443", "https://den"),
                             ("[::1]:7", "http://[::1]:7"), ("127.0.0.1:7", "https://club.example")]:
            self.browser(host=host, headers={"Origin": origin}).join()
        for origin in ["http://other:7", "http://den:8", "http://den", "null", "den:7", "file://den:7",
                       "http://den:7.other.example", "http://den:7@other", "http://club.example"]:
            with self.subTest(origin), self.assertRaisesRegex(Refused, "403"):
                self.browser(host="den:7", headers={"Origin": origin})

    def test_it_meets_the_limits_of_the_room(self):
        self.serve("--max-per-address", "2", "--timeout", "1")
        silent, wordy = self.browser(), self.browser()
        self.assertEqual(self.browser().until(type="error")["code"], "full")
        wordy.write("x" * 1_000_000)
        self.assertEqual(wordy.until(type="error")["code"], "too_long")
        silent.join("Ana")
        silent.send("ping", id=1)
        self.assertEqual(silent.until(type="error")["code"], "timeout")

    def test_a_forwarded_address_from_a_stranger_counts_for_nothing(self):
        self.serve("--trusted-proxy", "127.0.0.2")
        WebClient(self.link("127.0.0.2"), headers={"X-Forwarded-For": "127.0.0.8"}).join("Ana")
        WebClient(self.link("127.0.0.3"), headers={"X-Forwarded-For": "127.0.0.9"}).join("Bo")
        log = self.log_at_the_end()
        self.assertIn('"Ana" joins from 127.0.0.8', log)
        self.assertIn('"Bo" joins from 127.0.0.3', log)
        self.assertIn("--trusted-proxy 127.0.0.3", log)

    def test_bad_frames_and_a_flood_of_pings_end_only_that_connection(self):
        self.serve()
        ana = self.browser()
        ana.join("Ana")
        for fault in [b"\xff" * 20, b"\x89\x80\0\0\0\0" * 1000]:
            client = self.browser()
            client.join()
            with self.assertRaises((EOFError, ConnectionError)):
                client.socket.sendall(fault)
                client.until(type="pong")
        ana.send("ping", id=1)
        ana.until(type="pong")

    def test_one_that_stops_reading_delays_nobody_and_is_closed(self):
        self.serve("--timeout", "1", "--grace", "0", *self.rules(width=320))
        ana = self.browser()
        ana.join("Ana")
        deaf = WebClient(self.narrow_link(), deflate=False)
        deaf.join("Deaf", updates=False)
        ana.send("start")
        for seq in range(1, 100_000):
            ana.send("action", seat=0, action="left" if seq % 2 else "right", seq=seq)
            self.assertTrue(any(f'"ack":{seq}' in line for line in ana.lines))
            if '"Deaf" has lost' in (self.folder / "log").read_text():
                return
        self.fail("it was never closed")

    def narrow_link(self):
        link = self.keep(socket.socket())
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        link.settimeout(90)
        link.connect(("127.0.0.1", self.port))
        return link

    def test_chat_does_not_pile_up_in_the_socket_of_one_that_is_behind(self):
        self.serve("--max-per-address", "0")
        slow = WebClient(self.narrow_link(), deflate=False)
        slow.join("Slow")
        for _ in range(14):
            with self.browser() as spectator:
                spectator.join()
                for _ in range(30):
                    spectator.send("chat", text="x" * 200)
                spectator.send("ping", id=1)
                spectator.until(type="pong")
        slow.send("ping", id=1)
        slow.until(type="pong")
        self.assertLess(slow.received_bytes, 30_000)
