"""Rooms over HTTP, and what is there for whoever runs the server."""
import json
import subprocess

from served import ENVIRONMENT, SERVER, ServedTest


class RoomsTest(ServedTest):
    def status(self, *options):
        command = [SERVER, "status", f"127.0.0.1:{self.port}", *options]
        return subprocess.check_output(command, env=ENVIRONMENT, text=True).splitlines()

    def test_a_room_has_a_page_that_gives_nothing_away_and_outlasts_a_restart(self):
        self.serve("--name", "Club", "--admin-password", "master")
        ana = self.browser()
        code = ana.join("Ana", room="new", id="ana")["room"]
        self.assertEqual(self.get(f"/r/{code}/").body, self.get("/r/CCCCCC/").body)
        self.assertEqual(self.get(f"/r/{code[:3].lower()}%20{code[3:]}?a").headers["Location"], f"{code}/?a")
        self.assertNotEqual(self.get(f"/r/{code}/qr.svg").body, self.get("/qr.svg").body)
        self.assertEqual(self.get("/r/../").status, 404)
        self.assertEqual(json.loads(self.get("/rooms.json").body)["rooms"], [])
        self.assertEqual(self.status(), ["Club: lobby, 0 players"])
        self.assertEqual(self.status("--admin-password", "master")[1:],
                         [f"room {code}: lobby, 1 player, hosted by Ana"])

        self.log_at_the_end()
        self.serve("--name", "Club")
        self.assertEqual(self.browser(path=f"/r/{code}/play").join("Bo")["seats"], [1])

    def test_metrics_count_and_are_not_for_guests(self):
        self.serve("--admin-password", "master", "--trusted-proxy", "127.0.0.2", "--open")
        ana = self.browser()
        ana.join("Ana", room="new")
        ana.send("action", seat=0, action="left")
        ana.send("ping", id=1)
        ana.until(type="pong")
        self.assertEqual(self.get("/healthz").body, b"ok\n")
        lines = self.get("/metrics").body.decode().splitlines()
        for line in ("rooms 2", "players 1", "actions_total 1", 'answer_seconds_bucket{le="+Inf"} 1'):
            self.assertIn("interlace_" + line, lines)

        guest = {"X-Forwarded-For": "192.168.1.7"}
        for source in ("127.0.0.1", "127.0.0.2"):
            for token, status in (("", 403), ("Bearer guess", 403), ("Bearer master", 200)):
                answer = self.get("/metrics", {**guest, "Authorization": token}, link=self.link(source))
                self.assertEqual(answer.status, status)
