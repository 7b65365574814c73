"""Both versions keep their scores, replays and settings in the same folders."""
import json
import subprocess

from programs import NEW, OLD, Meeting, eventually, seat_of

BAR = {"name": "bar", "rows": [".....", ".....", "#####", ".....", "....."]}
# Each piece fills a row.
SURE_POINTS = {"preset": "standard", "width": 5, "pieces": [BAR], "time_limit_ticks": 60}


def picture_of(version, replay):
    state = json.loads(subprocess.check_output([version.programs / "interlace-server", "simulate", replay]))
    return [state[key] for key in ("tick", "score", "lines", "rows")]


class Folders(Meeting):
    def play(self, version, drops, rules=SURE_POINTS, options=()):
        """Returns the round's table."""
        server = self.server(version, *options)
        player = self.client(server, ["Ana"], features=["crates", "teams"])
        player.send({"type": "configure", "rules": rules}, {"type": "start"},
                    *[{"type": "action", "seat": 0, "action": "drop"}] * drops)
        scores = player.wait_for("scores")
        self.stop(server)
        self.assertEqual(list(self.home.rglob("*.broken")), [])
        return scores

    def test_each_adds_to_the_others_table_and_plays_the_others_replays(self):
        for turn, version in enumerate((OLD, NEW, OLD, NEW), start=1):
            scores = self.play(version, drops=turn)
            self.assertEqual((scores["rank"], [entry["lines"] for entry in scores["entries"]]),
                             (1, list(range(turn, 0, -1))))
        for entry in scores["entries"]:
            replay = self.data / "replays" / entry["replay"]
            self.assertEqual(picture_of(OLD, replay), picture_of(NEW, replay))
            self.assertEqual(picture_of(OLD, replay)[1], entry["score"])

    def test_old_server_leaves_the_score_and_the_replay_of_a_new_game_alone(self):
        new_rules = {**SURE_POINTS, "steals_and_assists": True}
        self.play(NEW, 1)
        scored = self.data / "replays" / self.play(NEW, 1, new_rules)["entries"][0]["replay"]
        self.play(NEW, 1, {"preset": "standard", "time_limit_ticks": 30})
        pointless = max((self.data / "replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
        for replay in (scored, pointless):
            replay.write_text(replay.read_text() + " " * 1_000_000)
        self.assertEqual(len(self.play(OLD, 1, options=("--replay-limit", "1"))["entries"]), 2)
        self.assertEqual((scored.exists(), pointless.exists()), (True, False))
        self.assertEqual(len(self.play(NEW, 1, new_rules)["entries"]), 2)

    def test_each_window_opens_the_others_settings(self):
        settings = self.home / ".config/interlace/settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_text('{"format": 1, "volume": 37}')
        for version in (NEW, OLD, NEW):
            server = self.server(NEW)
            window = self.window(version, server, "Guest")
            self.client(server, []).until(lambda state: seat_of(state, "Guest"), "the window has a seat")
            eventually(lambda: server.address in settings.read_text(), "it has saved its settings")
            self.stop(window)
            self.assertEqual(json.loads(settings.read_text())["volume"], 37)
            self.assertEqual(list(self.home.rglob("*.broken")), [])
