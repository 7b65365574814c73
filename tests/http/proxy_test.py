"""The server behind nginx, with TLS and a prefix, set up by the very words of docs/hosting.md."""
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import unittest

from served import SOURCE, ServedTest
from web_client import Refused, WebClient, connect

NGINX = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
MANUAL = (SOURCE / "docs/hosting.md").read_text()
OPTIONS = shlex.split(re.search(r"^interlace-server (.*--trusted-proxy.*)", MANUAL, re.M)[1])
SITE, UPSTREAM, LOCATIONS = re.findall(r"```nginx\n(.*?)```", MANUAL, re.S)
HOST = "games.example.org"


class BehindNginx(ServedTest):
    def proxy(self, site, ports):
        certificate, key = self.folder / "certificate", self.folder / "key"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", f"/CN={HOST}",
                        "-out", certificate, "-keyout", key], check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=certificate)

        # nginx takes over a socket that is listening already, so there is no port to guess and no wait.
        listener = self.keep(socket.create_server(("127.0.0.1", 0)))
        listener.setblocking(False)
        self.proxy_port = listener.getsockname()[1]
        site = re.sub(r"\b2746\d\b", lambda port: str(ports[int(port[0]) - 27464]), site)
        for written, here in [("listen 443", f"listen 127.0.0.1:{self.proxy_port}"),
                              (r"/\S+\.pem", certificate), (r"/\S+\.key", key)]:
            site = re.sub(written, str(here), site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid {self.folder}/pid; error_log stderr warn; events {{}}"
            f"http {{ access_log off; {folders} {site} }}")
        nginx = self.start(["env", f"NGINX={listener.fileno()};", NGINX, "-e", "stderr", "-c",
                            self.folder / "nginx.conf"], pass_fds=[listener.fileno()])
        listener.close()
        # Killed outright, it would leave its worker behind.
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)

    def link(self, source="127.0.0.1"):
        return self.keep(self.tls.wrap_socket(connect(self.proxy_port, source), server_hostname=HOST))

    def guest(self, source, room="", **headers):
        headers = {"Origin": f"https://{HOST}", **headers}
        return WebClient(self.link(source), host=HOST, path=f"/interlace/{room}play", headers=headers)


@unittest.skipUnless(NGINX, "nginx is not installed")
class TwoServersTest(BehindNginx):
    def test_a_code_leads_to_its_own_server_from_any_address(self):
        ports = []
        for prefix in "AB":
            self.serve(*OPTIONS, "--room-prefix", prefix, "--name", prefix)
            ports.append(self.port)
        usual = re.search(r"location.*?proxy_pass .*?;(.*?)}", SITE, re.S)
        self.proxy(UPSTREAM + SITE.replace(usual[0], LOCATIONS.replace("}", usual[1] + "}")), ports)
        rooms = {}
        for source in range(2, 60):
            welcome = self.guest(f"127.0.0.{source}").join("Ana", room="new")
            rooms[welcome["server"]] = welcome
            if len(rooms) == 2:
                break
        for prefix in "AB":
            code = rooms[prefix]["room"]
            self.assertEqual(rooms[prefix]["urls"], [f"https://{HOST}/interlace/r/{code}/"])
            welcome = self.guest("127.0.0.99", room=f"r/{code.lower()}/").join("Bo")
            self.assertEqual((welcome["server"], welcome["room"], welcome["seats"]), (prefix, code, [1]))


@unittest.skipUnless(NGINX, "nginx is not installed")
class ProxyTest(BehindNginx):
    def setUp(self):
        super().setUp()
        self.serve(*OPTIONS)
        self.proxy(SITE, [self.port])

    def test_the_page_loads(self):
        page = self.get("/interlace/", {"Host": HOST})
        self.assertEqual(page.body, self.get("/", link=self.keep(connect(self.port))).body)
        self.assertIn(f"wss://{HOST}", page.headers["Content-Security-Policy"])
        self.assertTrue(self.get("/interlace?watch").headers["Location"].endswith("/interlace/?watch"))
        self.assertEqual(self.get("/interlace/qr.svg?url=0").status, 200)

    def test_guests_play_under_their_own_addresses_so_that_a_ban_spares_the_others(self):
        ana, bo = self.guest("127.0.0.2"), self.guest("127.0.0.3")
        self.assertTrue(ana.compresses)
        self.assertEqual(ana.join("Ana")["urls"], [f"https://{HOST}/interlace/"])
        bo.join("Bo")
        ana.send("start")
        bo.until(phase="playing")
        ana.send("kick", seat=1, ban=True)
        self.assertEqual(bo.until(type="error")["code"], "kicked")
        disguised = self.guest("127.0.0.3", **{"X-Forwarded-For": "127.0.0.4"})
        disguised.send("hello", protocol=1, players=["Bo"])
        self.assertEqual(disguised.until(type="error")["code"], "kicked")
        self.guest("127.0.0.4").join("Cy")
        with self.assertRaisesRegex(Refused, "403"):
            self.guest("127.0.0.4", Origin="https://other.example")
