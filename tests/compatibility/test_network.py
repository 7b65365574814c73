"""Each version's window and example bot play on the other's server."""
from programs import NEW, OLD, Meeting, seat_of

SLOW = {"type": "configure", "rules": {"preset": "standard", "gravity_ticks": 3600}}


class Network(Meeting):
    def drop_a_piece(self, host, name):
        host.until(lambda state: state["phase"] == "playing", "the round has begun")
        before = seat_of(host.state, name)

        def landed(state):
            self.xdotool("key", "space")
            return all(seat_of(state, name)[key] > before[key] for key in ("ack", "serial"))

        host.until(landed, f"{name} has dropped a piece")

    def assert_never_left(self, server, name):
        """The log names a player when they join, and again if they lose the connection or leave."""
        self.assertEqual(server.log.read_text().count(f'"{name}"'), 1, server.log.read_text())

    def window_plays(self, window_version, server_version):
        server = self.server(server_version)
        host = self.client(server, ["Host"])
        window = self.window(window_version, server, "Guest")
        host.until(lambda state: seat_of(state, "Guest"), "the window has a seat")
        host.send(SLOW, {"type": "add_bot"}, {"type": "chat", "text": "Hello"}, {"type": "start"})
        self.drop_a_piece(host, "Guest")
        host.send({"type": "pause", "paused": True}, {"type": "pause", "paused": False}, {"type": "reset"})
        host.send({"type": "configure", "rules": {"preset": "versus", "time_limit_ticks": 30}},
                  {"type": "start"})
        host.wait_for("scores")
        host.send({"type": "reset"}, SLOW, {"type": "start"})
        self.drop_a_piece(host, "Guest")
        self.assert_never_left(server, "Guest")
        self.assertEqual([message for message in host.heard if message["type"] == "error"], [])
        self.stop(window)
        self.stop(server)

    def test_old_window_on_new_server(self):
        self.window_plays(OLD, NEW)

    def test_new_window_on_old_server(self):
        self.window_plays(NEW, OLD)

    def test_old_window_is_benched_in_a_round_that_needs_a_feature_and_plays_the_next(self):
        server = self.server(NEW)
        host = self.client(server, ["Host"], features=["crates", "teams"])
        window = self.window(OLD, server, "Guest")
        script = self.client(server, ["Script"])
        host.until(lambda state: seat_of(state, "Guest"), "the window has a seat")
        for preset in ("cargo", "tug"):
            rules = {"preset": preset, "time_limit_ticks": 240}
            host.send({"type": "configure", "rules": rules}, {"type": "add_bot"}, {"type": "start"})
            state = host.look()
            self.assertEqual((state["rules"]["preset"], state["phase"]), (preset, "playing"))
            self.assertEqual(seat_of(state, "Guest")["state"], "benched")
            host.wait_for("scores")
            host.send({"type": "reset"})
        script.look()
        self.assertTrue(any("Upgrade" in message.get("text", "") for message in script.heard))
        host.send(SLOW, {"type": "start"})
        self.drop_a_piece(host, "Guest")
        self.assert_never_left(server, "Guest")
        self.stop(window)

    def test_old_clients_are_sent_the_rules_that_they_know_so_they_go_on_predicting(self):
        for preset in ("original", "standard"):
            old, new = (self.client(self.server(it, "--preset", preset), []).state for it in (OLD, NEW))
            self.assertEqual(new["rules"], old["rules"])

    def bot_scores(self, bot_version, server_version):
        server = self.server(server_version)
        bot = self.bot(bot_version, server)
        self.client(server, []).until(lambda state: state["score"] > 0, "the bot has cleared a row")
        self.stop(server)
        self.assertEqual(bot.wait(), 0, bot.log.read_text())

    def test_old_bot_on_new_server(self):
        self.bot_scores(OLD, NEW)

    def test_new_bot_on_old_server(self):
        self.bot_scores(NEW, OLD)
