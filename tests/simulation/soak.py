"""A long, crowded run with bad clients, or many short rounds in search of leaks; see scripts/soak."""
import collections
import contextlib
import socket
import struct
import sys
import threading
import time

from browsers import Browsers
from party import Client, Party, require, round_of
from web_client import WebClient, connect


def reset(client):
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def never_reads(client):
    client.send("hello", protocol=1, players=[], updates=False)
    for _ in range(300):
        time.sleep(1)
        client.socket.sendall(b"\n")
    return "kept"


def sends_a_byte_a_minute(client):
    client.socket.sendall(b"{")
    return client.until(type="error")["code"]


def falls_silent(client):
    client.send("hello", protocol=1, players=[])
    client.send("ping", id=1)
    return client.until(type="error")["code"]


def floods(client):
    client.send("hello", protocol=1, players=[])
    lines = b'{"type":"chat","text":"spam"}\n{"type":"action","seat":0,"action":"drop"}\n'
    client.socket.sendall(lines * 10000)
    client.send("bye")
    code = client.until(code="rate")["code"]
    client.lines.read()
    return code


def sends_garbage(client):
    client.socket.sendall(bytes(range(255, -1, -1)))
    return client.until(type="error")["code"]


def sends_an_endless_line(client):
    client.socket.sendall(b"x" * 1_000_000)
    return client.until(type="error")["code"]


def guesses_passwords(client):
    client.send("hello", protocol=1, players=[], admin="guess")
    return client.until(type="error")["code"]


def vanishes(client):
    client.socket.sendall(b'{"type":"hel')
    reset(client)
    return "closed"


def never_ends_its_request(client):
    client.socket.sendall(b"GET / HTTP/1.1\r\n")
    for _ in range(60):
        time.sleep(1)
        client.socket.sendall(b"Slow: yes\r\n")
    return "kept"


def never_reads_its_websocket(client):
    browser = WebClient(client.socket, deflate=False)
    browser.send("hello", protocol=1, players=[], updates=False)
    for _ in range(300):
        time.sleep(1)
        browser.write("")
    return "kept"


def sends_a_compression_bomb(client):
    browser = WebClient(client.socket)
    browser.write("x" * 10_000_000)
    return browser.until(type="error")["code"]


ENDINGS = {never_reads: "closed", sends_a_byte_a_minute: "timeout", falls_silent: "timeout", floods: "rate",
           sends_garbage: "bad_message", sends_an_endless_line: "too_long", guesses_passwords: "bad_password",
           vanishes: "closed", never_ends_its_request: "closed", never_reads_its_websocket: "closed",
           sends_a_compression_bomb: "too_long"}


def misbehave(port, how, endings, end):
    while time.monotonic() < end:
        try:
            with Client(port) as client:
                endings[how(client)] += 1
        except (OSError, EOFError):
            endings["closed"] += 1
        time.sleep(2)


def crowd(build, seconds):
    with Party(build, {"time_limit_ticks": 7200}, "--bind", "127.0.0.1", "--max-per-address", "0") as party:
        party.invite("127.0.0.1", 56, 56, "churn")
        browsers = Browsers(party.port, players=8, spectators=8)
        party.await_state(lambda state: len(state["seats"]) == 64)
        start = time.monotonic()
        endings = {how: collections.Counter() for how in ENDINGS}
        for how in ENDINGS:
            threading.Thread(target=misbehave, args=(party.port, how, endings[how], start + seconds),
                             daemon=True).start()
        rounds = minutes = 0
        while True:
            state = party.state()
            elapsed = time.monotonic() - start
            if state["phase"] != "playing":
                party.command("reset" if state["phase"] == "over" else "start")
                rounds += state["phase"] == "lobby"
            elif elapsed >= seconds and 600 < state["tick"] < 6600:
                break
            if elapsed >= 60 * (minutes + 1):
                minutes += 1
                print(f"minute {minutes}: {party.resident_kb()} KiB, {party.descriptors()} descriptors")
            time.sleep(0.25)
        print(f"{rounds} rounds in {elapsed:.0f} s; "
              f"the server used {party.processor_seconds() / elapsed:.0%} of a core")
        endings = {how: dict(counts) for how, counts in endings.items()}
        reports = party.finish()
        browsers.finish()
    require(all(report["welcomes"] == 1 for report in reports), "no good client lost its connection")
    for how, counts in endings.items():
        print(f"a client that {how.__name__.replace('_', ' ')}: {counts}")
        require(set(counts) == {ENDINGS[how]}, f"it always meets {ENDINGS[how]}")


def hall(build, seconds=240):
    """A hall of 96 and six rooms of 4, whose people come and go, with rounds of 20 seconds."""
    with Party(build, {"preset": "versus", "time_limit_ticks": 1200}, "--bind", "127.0.0.1", "--tables", "8",
               "--max-per-address", "0", "--timeout", "600", "--cup", "20") as party, \
            contextlib.ExitStack() as stack:
        codes = []
        for room in [None] + ["new"] * 6:
            opener = stack.enter_context(Client(party.port, players=[], room=room, updates_per_second=1))
            code = opener.until(type="welcome")["room"]
            codes.append(code)
            party.invite("127.0.0.1", 4 if code else 96, 0, "churn", path=f"/r/{code}" if code else "")

        def command(kind, **keys):
            for code in codes:
                with Client(party.port, players=[], admin="admin", room=code) as admin:
                    admin.send(kind, **keys)
                    admin.send("ping", id=1)
                    admin.until(type="pong")

        time.sleep(5)
        command("set_auto_next", seconds=3)
        command("start")
        samples = []
        for _ in range(seconds // 30):
            time.sleep(30)
            samples.append(party.resident_kb())
            print(f"{30 * len(samples)} s: {samples[-1]} KiB, {party.descriptors()} descriptors")
        command("set_auto_next", seconds=0)
        command("end")
        time.sleep(5)
        reports = party.reports()
    tables = collections.defaultdict(list)
    for report in reports:
        tables[report["room"], report["table"]].append(round_of(report["state"]))
    actions = sum(report["actions"] for report in reports)
    print(f"{len(reports)} clients at {len(tables)} tables made {actions} actions")
    require(all(report["welcomes"] == 1 for report in reports), "no client lost its connection")
    require(all(seen == table[0] for table in tables.values() for seen in table), "each table agrees")
    require(samples[-1] <= 1.1 * samples[len(samples) // 2], "memory is flat in the second half")


def play_short_round(port):
    """Ten connections, half of them WebSockets, which end in four different ways."""
    with contextlib.ExitStack() as stack:
        host = stack.enter_context(Client(port, players=[], admin="admin"))
        guests = [stack.enter_context(Client(port) if number < 4 else WebClient(connect(port)))
                  for number in range(9)]
        seats = []
        for guest in guests:
            guest.send("hello", protocol=1, players=["Guest"])
            seats += guest.until(type="welcome")["seats"]
        host.send("start")
        host.until(phase="playing")
        for guest, seat in zip(guests[:8], seats):
            guest.send("action", seat=seat, action="drop")
            if seat % 4 == 0:
                guest.send("bye")
            elif seat % 4 == 1:
                guest.socket.sendall(b"x" * 20000)
            elif seat % 4 == 2:
                reset(guest)
            guest.__exit__()
        host.until(phase="over")
        host.send("reset")
        host.until(phase="lobby")


def leaks(build):
    # The server remembers each replay that it keeps, so it is given a limit that it soon reaches.
    with Party(build, {"time_limit_ticks": 3}, "--bind", "127.0.0.1", "--max-per-address", "0",
               "--replay-limit", "1") as party:
        samples = []
        for number in range(1, 1001):
            play_short_round(party.port)
            if number % 100 == 0:
                time.sleep(3)  # until the last have been closed, and the disk has caught up
                samples.append((party.resident_kb(), party.descriptors()))
                print(f"{number} rounds, {10 * number} connections: "
                      f"{samples[-1][0]} KiB, {samples[-1][1]} descriptors")
    require(samples[-1][0] <= samples[2][0] + 200, "memory grows by 200 KiB at most after that")
    require(samples[-1][1] == samples[0][1], "the descriptors are as many as before")


if __name__ == "__main__":
    if sys.argv[2] == "leaks":
        leaks(sys.argv[1])
    elif sys.argv[2] == "hall":
        hall(sys.argv[1])
    else:
        crowd(sys.argv[1], int(sys.argv[2]))
    print("passed")
