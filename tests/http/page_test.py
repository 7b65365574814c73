"""HTTP on the game's port."""
import gzip
import json
import os
import pty
import re
import select
import socket
import subprocess

from served import SOURCE, ServedTest

HELLO = b'{"type":"hello","protocol":1,"players":["Ana"]}\n'


def scanned(rows):
    """What zbar reads in rows of modules, of which the true ones are dark."""
    pixels = b"".join(b"".join(b"\0" * 4 if dark else b"\xff" * 4 for dark in row) * 4 for row in rows)
    picture = f"P5 {4 * len(rows[0])} {4 * len(rows)} 255\n".encode() + pixels
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "pgm:-"]
    return subprocess.check_output(command, input=picture).decode().strip()


def scanned_picture(svg):
    size = int(re.search(rb'viewBox="0 0 (\d+)', svg)[1])
    dark = {(x, int(y)) for start, y, end in re.findall(rb"M(\d+) (\d+)H(\d+)v1", svg)
            for x in range(int(start), int(end))}
    return scanned([[(x, y) in dark for x in range(size)] for y in range(size)])


class PageTest(ServedTest):
    def assets(self):
        return ["/" + path for path in re.findall(r'"(assets/[^"]+)"', self.get("/").body.decode())]

    def test_a_browser_keeps_what_is_named_by_its_content_and_asks_again_for_the_rest(self):
        self.serve("--name", "Club", "--password", "secret")
        self.assertGreaterEqual(len(self.assets()), 2)
        for path in self.assets():
            self.assertIn("immutable", self.get(path).headers["Cache-Control"])
        for path in ["/", "/index.html", "/catalogue.json", "/server.json", "/qr.svg"]:
            self.assertEqual(self.get(path).headers["Cache-Control"], "no-cache", path)
        self.assertEqual(self.get("/assets/main-GONE.js").headers["Cache-Control"], "no-store")
        about = json.loads(self.get("/server.json").body)
        self.assertEqual((about["name"], about["password"]), ("Club", True))

    def test_each_file_comes_plain_or_gzipped_and_is_not_sent_twice(self):
        self.serve()
        languages = sorted(SOURCE.glob("common/content/languages/*.po"))
        paths = ["/?name=Ana", "/catalogue.json", *self.assets(),
                 *(f"/languages/{it.name}" for it in languages)]
        link = self.link()
        for path in paths:
            with self.subTest(path):
                plain = self.get(path, link=link)
                self.assertEqual(plain.status, 200)
                small = self.get(path, {"Accept-Encoding": "deflate, GZIP;q=0.5"}, link=link)
                if len(plain.body) > 500:
                    self.assertEqual(small.headers["Content-Encoding"], "gzip")
                    self.assertEqual(gzip.decompress(small.body), plain.body)
                cached = {"Accept-Encoding": "gzip", "If-None-Match": "W/" + small.headers["ETag"]}
                self.assertEqual(self.get(path, cached, link=link).status, 304)
        self.assertEqual(json.loads(self.get("/languages.json").body), [path.stem for path in languages])
        self.assertIsNone(self.get("/", {"Accept-Encoding": "gzip;q=0"}).headers["Content-Encoding"])

    def test_the_page_may_reach_its_own_host_and_no_other(self):
        self.serve()
        link = self.link()
        head = self.get("/", {"Host": "den:7"}, method="HEAD", link=link)
        policy = head.headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertIn("connect-src 'self' ws://den:7 wss://den:7;", policy)
        self.assertIn("child-src 'self';", policy)
        self.assertNotIn("unsafe", policy)
        self.assertEqual(self.get("/", {"Host": "den;script-src"}, link=link).status, 403)
        self.assertEqual(int(head.headers["Content-Length"]), len(self.get("/", link=link).body))

    def test_a_bad_request_is_told_why(self):
        self.serve()
        for path in ["/nothing", "/../CMakeLists.txt", "/package.json", "/qr.svg?url=1", "/qr.svg?url=-1"]:
            self.assertEqual(self.get(path).status, 404, path)
        self.assertEqual(self.get("/play").status, 426)
        self.assertEqual(self.get("/a b c").status, 400)
        self.assertEqual(self.get("/", {"Cookie": "x" * 100_000}).status, 431)
        link = self.link()
        self.assertEqual(self.get("/", {"Cookie": "x" * 12_000}, link=link).status, 200)
        self.assertEqual(self.get("/", method="POST", link=link).status, 405)

    def test_the_first_bytes_decide_however_they_arrive(self):
        self.serve()
        link = self.link()
        for byte in b"HEAD / HTTP/1.0\r\n\r\n":
            link.sendall(bytes([byte]))
            self.get("/languages.json")  # by when the server has read that byte alone
        self.assertTrue(link.recv(100).startswith(b"HTTP/1.1 200"))
        self.assertEqual(self.first_answer(self.link(), b"\r\n" + HELLO)["type"], "welcome")

    def test_64_phones_load_at_once_from_one_address_and_take_no_place_in_the_room(self):
        self.serve("--max-per-address", "1")
        links = [self.link() for _ in range(64 * 6)]
        self.assertEqual({self.get("/", link=link).status for link in links}, {200})
        self.assertEqual(self.browser().join("Ana")["seats"], [0])

    def test_idle_sockets_give_way_beginning_with_the_address_that_has_most(self):
        self.serve()
        typist = self.link("127.0.0.2")
        idle = [self.link() for _ in range(600)]
        for link in idle[1::2]:
            link.sendall(b"GET / HT")
        self.assertEqual(self.browser().join("Bo")["seats"], [0])
        self.assertEqual(json.loads(idle[0].recv(1000))["code"], "full")
        self.assertEqual(self.first_answer(typist, HELLO)["seats"], [1])

    def test_without_the_web_a_request_is_a_bad_line(self):
        self.serve("--no-web")
        self.assertEqual(self.first_answer(self.link(), b"GET / HTTP/1.1\r\n\r\n")["code"], "bad_message")
        self.assertEqual(self.first_answer(self.link(), HELLO).get("urls", []), [])

    def test_a_socket_that_has_said_nothing_is_told_of_a_shutdown(self):
        self.serve()
        silent = self.link()
        self.get("/languages.json")
        self.log_at_the_end()
        self.assertEqual(json.loads(silent.recv(1000, socket.MSG_WAITALL))["code"], "shutdown")

    def test_a_prefix_may_be_left_on(self):
        self.serve("--public-url", "https://club.example/game")
        self.assertEqual(self.get("/game/").body, self.get("/").body)
        self.assertEqual(self.get("/game?watch").headers["Location"], "/game/?watch")
        self.assertEqual(self.browser(path="/game/play").join()["urls"], ["https://club.example/game/"])

    def test_the_picture_of_the_code_scans_as_the_url_that_the_guest_is_given(self):
        self.serve()
        usual = f"http://127.0.0.1:{self.port}/"
        for host, urls in [("localhost:7", [usual]), ("[::1]", [usual]), ("0.0.0.0:7", [usual]),
                           ("192.168.1.20:7", ["http://192.168.1.20:7/"]),
                           ("[FD00::5]:80", ["http://[fd00::5]/"]),
                           ("den.local:7", ["http://den.local:7/", usual])]:
            self.assertEqual(self.browser(host=host).join()["urls"], urls)
            for index, url in enumerate(urls):
                self.assertEqual(scanned_picture(self.get(f"/qr.svg?url={index}", {"Host": host}).body), url)
            self.assertEqual(self.get(f"/qr.svg?url={len(urls)}", {"Host": host}).status, 404)

    def test_a_terminal_is_shown_the_code_and_a_pipe_only_the_line_for_programs(self):
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        self.start(self.command("--public-url", "http://club.example"),
                   stdout=terminal, stderr=subprocess.DEVNULL)
        shown = b""
        while b"open http://club.example/" not in shown:
            self.assertTrue(select.select([reader], [], [], 60)[0], shown)
            shown += os.read(reader, 4096)
        self.assertTrue(shown.startswith(b"listening on 127.0.0.1:"))
        lines = re.findall("231m(.*)\x1b", shown.decode())
        rows = [[block in half for block in line] for line in lines for half in ("▀█", "▄█")]
        self.assertEqual(scanned(rows), "http://club.example/")

        self.serve()
        self.assertIn(f"in a browser: http://127.0.0.1:{self.port}/", self.log_at_the_end())
        self.assertEqual(self.server.stdout.read(), "")
