"""Which names the server answers to, and whom it lets in behind a proxy."""
import json
import socket

from served import ServedTest
from web_client import Refused, WebClient


class NamesTest(ServedTest):
    def through_proxy(self, forwarded_for, **headers):
        headers = {"X-Forwarded-For": forwarded_for, **{k.replace("_", "-"): v for k, v in headers.items()}}
        guest = WebClient(self.link("127.0.0.2"), host="games.example", headers=headers)
        guest.send("hello", protocol=1, players=[])
        return guest.until()

    def test_it_answers_to_addresses_to_names_of_the_lan_and_to_its_own(self):
        self.serve("--public-url", "https://Club.Example/game/")
        for host in ["203.0.113.5", "192.168.1.20:7", "[2001:DB8::1]", "[::ffff:10.0.0.1]:7", "LocalHost.:7",
                     "den", "den.local", "a.DEN.Local.:7", "den.lan", "den.home.arpa", "host.docker.internal",
                     "my_den", socket.gethostname(), "club.example", "CLUB.example.:8443"]:
            with self.subTest(host):
                self.assertEqual(self.get("/", {"Host": host}).status, 200)
                self.browser(host=host, headers={"Origin": f"http://{host}"}).socket.close()

    def test_any_other_name_is_refused_on_every_route(self):
        self.serve("--public-url", "https://club.example/")
        for host in ["other.example", "other.example.:7", "127.0.0.1.other.example", "1.2.3.4.5",
                     "localhost.other.example", "den.local.other.example", "other.notlocal", "other.plan",
                     "home.arpa.example", "a.club.example", f"{socket.gethostname()}.other.example",
                     "den..local", "den.local..", "other.example/.local", "other.example@den", "den:7:7",
                     "den:x", "[::1", "[other.example]", "<script>", "den\r\nHost: other.example", "a" * 300]:
            for path in ["/", "/qr.svg", "/server.json", "/catalogue.json", "/nothing"]:
                with self.subTest(host=host, path=path):
                    refusal = self.get(path, {"Host": host, "X-Forwarded-Host": "den"})
                    self.assertEqual(refusal.status, 403)
                    self.assertIn(b"--public-url", refusal.body)
                    self.assertNotIn(host.encode(), refusal.body)
        with self.assertRaisesRegex(Refused, "403"):
            self.browser(host="other.example", headers={"Origin": "http://other.example"})

    def test_a_bare_public_address_has_the_port_and_wins_over_the_request(self):
        self.serve("--public-url", "192.168.1.20")
        self.assertEqual(self.browser(host="10.0.0.1").join()["urls"], [f"http://192.168.1.20:{self.port}/"])

    def test_a_trusted_proxy_says_how_it_was_reached(self):
        self.serve("--trusted-proxy", "127.0.0.2")
        self.assertEqual(self.through_proxy("10.0.0.9")["urls"], ["http://games.example/"])
        welcome = self.through_proxy("10.0.0.9", X_Forwarded_Proto="https",
                                     X_Forwarded_Host="club.example, a", Origin="https://club.example")
        self.assertEqual(welcome["urls"], ["https://club.example/"])
        self.assertEqual(self.get("/", {"Host": "games.example", "X-Forwarded-For": "10.0.0.9"}).status, 403)

    def test_behind_a_trusted_proxy_the_forwarded_address_is_judged(self):
        self.serve("--trusted-proxy", "127.0.0.2", "--name", "Den")
        for guest in ["203.0.113.5", "10.0.0.9, 203.0.113.5", "[2001:db8::1]:7", "10.0.0.9, unknown"]:
            self.assertEqual(self.through_proxy(guest).get("reason"), "stranger", guest)
        self.assertEqual(self.through_proxy("203.0.113.5, 10.0.0.9")["type"], "welcome")
        for guest, name in [("10.0.0.9", "Den"), ("203.0.113.5", "Interlace")]:
            about = self.get("/server.json", {"X-Forwarded-For": guest}, link=self.link("127.0.0.2"))
            self.assertEqual(json.loads(about.body)["name"], name)
