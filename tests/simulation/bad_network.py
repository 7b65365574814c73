"""Real programs on a bad network of namespaces; see scripts/bad-network, which gives it a network of its own.

    server -- bridge "near" -- delay -- bridge "lan" -- four laptops, each with two players and a spectator
"""
import socket
import subprocess
import sys
import time

from party import Party, require

SERVER = "192.0.2.1"
LAPTOPS = {f"laptop{number}": f"192.0.2.{10 + number}" for number in range(4)}


def run(command, namespace=None):
    subprocess.run((["ip", "netns", "exec", namespace] if namespace else []) + command.split(), check=True)


def plug(name, address, bridge, namespace=None):
    """Each machine loses 5% of what comes in. Its neighbours' addresses are found over that same bad link."""
    run("ip link set lo up", namespace)
    run(f"ip link add cable type veth peer {name} netns switch", namespace)
    run(f"ip address add {address}/24 dev cable", namespace)
    run("ip link set cable gso_max_segs 1 up", namespace)
    run(f"ip link set {name} master {bridge} up", "switch")
    run("nft add table bad ; add set bad cut { type ipv4_addr ; } ; "
        "add chain bad in { type filter hook input priority 0 ; } ; "
        "add rule bad in iifname cable ip saddr @cut drop ; "
        "add rule bad in iifname cable numgen random mod 100 < 5 counter drop", namespace)


def lay_network():
    for name in ["switch", *LAPTOPS]:
        run(f"ip netns add {name}")
    for bridge in ["near", "lan"]:
        run(f"ip link add {bridge} up type bridge", "switch")
        run(f"ip tuntap add {bridge}-tap mode tap", "switch")
        run(f"ip link set {bridge}-tap master {bridge} up", "switch")
    plug("server", SERVER, "near")
    for name, address in LAPTOPS.items():
        plug(name, address, "lan", name)
    # Not every kernel has netem, so the delay is made in user space. These end with the process namespace.
    run("vde_switch --daemon --hub --tap near-tap --sock /run/hub", "switch")
    return subprocess.Popen("ip netns exec switch wirefilter -v /run/hub:tap://lan-tap -d 100+20".split(),
                            stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)


def partition(party, names, seconds):
    for verb in ["add", "delete"]:
        for name in names:
            run(f"nft {verb} element bad cut {{ {LAPTOPS[name]} }}")
            run(f"nft {verb} element bad cut {{ {SERVER} }}", name)
        if verb == "add":
            time.sleep(seconds)
            away = sum(seat["away"] for seat in party.state()["seats"])
            require(away >= 2 * len(names), "the partition sends its players away")
    healed = time.monotonic()
    party.await_state(lambda state: not any(seat["away"] for seat in state["seats"]))
    print(f"{len(names)} laptops cut off for {seconds} s: all back after {time.monotonic() - healed:.1f} s")


def names_in(state):
    return {seat["seat"]: seat["name"] for seat in state["seats"]}


def main(build):
    require([name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [],
            "this runs in a network namespace of its own")
    delay = lay_network()
    with Party(build, {"height": 60}) as party:
        for name in LAPTOPS:
            party.invite(SERVER, 2, 1, wrapper=["ip", "netns", "exec", name])
        party.await_state(lambda state: len(state["seats"]) == 8)
        party.command("start")
        seats = names_in(party.state())
        for names in [list(LAPTOPS)[:2], list(LAPTOPS)]:
            time.sleep(20)
            partition(party, names, 30)
        time.sleep(20)
        require(names_in(party.state()) == seats, "the seats are the same")
        players = [report for report in party.finish() if report["actions"] > 0]
    require(len(players) == 8 and not any(report["seat_changes"] for report in players),
            "every player kept their seat")
    print(f"8 players kept their seats through {sum(report['welcomes'] - 1 for report in players)} resumes")
    delay.kill()
    print("passed")


if __name__ == "__main__":
    main(sys.argv[1])
