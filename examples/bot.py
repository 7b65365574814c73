#!/usr/bin/env python3
"""A small Interlace bot to copy and improve: python3 bot.py [HOST[:PORT]]

It asks for whole snapshots, so it keeps no state but the place that it is heading for.
As the host, it starts the round. docs/protocol.md describes the messages.
"""
import argparse
import json
import socket
import sys
import time
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]


def best_place(state: Json, piece: Json) -> tuple[int, int]:
    """The rotation and column from which the piece lands lowest, snuggest and over the fewest holes."""
    rows = state["rows"]

    def free(row: int, col: int) -> bool:
        return 0 <= row < len(rows) and 0 <= col < len(rows[0]) and rows[row][col] == "."

    best = (float("-inf"), piece["rotation"], piece["col"])
    for rotation, box in enumerate(state["shapes"][piece["shape"]]):
        for col in range(piece["col"] - 12, piece["col"] + 13):
            cells = {(piece["row"] + r, col + c) for r, c in box}
            if not all(free(r, c) for r, c in cells):
                continue
            while all(free(r + 1, c) for r, c in cells):
                cells = {(r + 1, c) for r, c in cells}
            depth = sum(r for r, _ in cells) / len(cells)
            holes = sum(free(r + 1, c) and (r + 1, c) not in cells for r, c in cells)
            touching = sum(not free(r, c + side) for r, c in cells for side in (-1, 1))
            worth = depth - 4 * holes + 0.7 * touching - 0.01 * abs(col - piece["col"])
            best = max(best, (worth, rotation, col))
    return best[1], best[2]


def next_action(state: Json, piece: Json, place: tuple[int, int], stuck: bool) -> str:
    if not stuck and piece["rotation"] != place[0]:
        return "cw"
    if not stuck and piece["col"] != place[1]:
        return "left" if place[1] < piece["col"] else "right"
    return "drop" if state["rules"]["hard_drop"] else "down"


def play(server: socket.socket, name: str, password: str | None, pause: float) -> None:
    def send(**message: object) -> None:
        server.sendall(json.dumps(message).encode() + b"\n")

    secret = {"password": password} if password else {}
    send(type="hello", protocol=1, players=[name], updates=False, **secret)
    seat, seq, serial, place, tries = -1, 0, -1, (0, 0), 0
    for line in server.makefile(encoding="utf-8"):
        message = json.loads(line)
        if message["type"] == "welcome":
            seat = message["seats"][0]
        elif message["type"] == "error" and message["fatal"]:
            sys.exit(0 if message["code"] == "shutdown" else message["message"])
        elif message["type"] == "snapshot":
            me = next(it for it in message["seats"] if it["seat"] == seat)
            if message["phase"] == "lobby" and message["host"] == seat:
                send(type="start")
            running = message["phase"] == "playing" and not message["paused"] and not message["countdown"]
            # A snapshot from before the last action would have it do the same again.
            if not running or me["ack"] != seq or not (me["piece"] or me["away"]):
                continue
            if me["piece"] and me["serial"] != serial:
                serial, place, tries = me["serial"], best_place(message, me["piece"]), 0
            action = next_action(message, me["piece"], place, tries > 20) if me["piece"] else "down"
            seq, tries = seq + 1, tries + 1
            time.sleep(pause)
            send(type="action", seat=seat, action=action, seq=seq, serial=me["serial"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Joins an Interlace server and clears rows.")
    parser.add_argument("address", nargs="?", default="localhost", help="HOST or HOST:PORT")
    parser.add_argument("--name", default="Python")
    parser.add_argument("--password")
    parser.add_argument("--pause", type=float, default=0.1, help="seconds before each action (default: 0.1)")
    options = parser.parse_args()
    try:
        address = urlsplit("//" + options.address)
        with socket.create_connection((address.hostname, address.port or 27464)) as server:
            server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            play(server, options.name, options.password, options.pause)
    except (OSError, ValueError) as error:
        sys.exit(f"{options.address}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
