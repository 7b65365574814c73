"""The soak's browser peers, which load the page, play over a WebSocket, and now and then reload."""
import collections
import json
import random
import threading
import time
import urllib.request

from party import require
from web_client import WebClient, connect

ACTIONS = ["left", "right", "cw", "ccw", "down"] * 4 + ["drop"]


class Browsers:
    def __init__(self, port, players, spectators):
        self.port = port
        self.outcomes = collections.Counter()
        self.threads = [threading.Thread(target=self.visit, args=(number, number < players), daemon=True)
                        for number in range(players + spectators)]
        for thread in self.threads:
            thread.start()

    def finish(self):
        """Once the server has stopped."""
        for thread in self.threads:
            thread.join(30)
        print(f"browsers: {dict(self.outcomes)}")
        require(self.outcomes["shutdown"] == len(self.threads), "every browser stays until the server stops")
        require(self.outcomes["reload"] > 0, "browsers have reloaded")

    def visit(self, number, plays):
        chance = random.Random(number)
        hello = {"players": ["Page"] if plays else [], "updates_per_second": 30}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        seats = None
        while True:
            with direct.open(f"http://127.0.0.1:{self.port}/") as page:
                page.read()
            with WebClient(connect(self.port)) as client:
                client.send("hello", protocol=1, **hello)
                welcome = client.until(type="welcome")
                if seats not in (None, welcome["seats"]):
                    self.outcomes["another seat"] += 1
                    return
                seats = welcome["seats"]
                if plays:
                    hello["resume"] = welcome["resume"]
                outcome = self.stay(client, seats, chance)
            self.outcomes[outcome] += 1
            if outcome != "reload":
                return

    def stay(self, client, seats, chance):
        """Plays until it is time to reload, which it does only while the round is running."""
        reload_at = time.monotonic() + chance.uniform(20, 60)
        next_key = 0
        paused = False
        for line in client.lines:
            message = json.loads(line)
            if message["type"] == "error" and message["fatal"]:
                return message["code"]
            paused = message.get("paused", paused)
            if paused or "tick" not in message or time.monotonic() < next_key:
                continue
            if time.monotonic() > reload_at and 60 < message["tick"] < 6000:
                return "reload"
            next_key = time.monotonic() + 0.5
            for seat in seats:
                client.send("action", seat=seat, action=chance.choice(ACTIONS))
        return f"closed with {client.close_code}"
