#!/usr/bin/env bash
# Finds real servers from the real client, between network namespaces that have no default route.
# usage: discovery.sh INTERLACE-SERVER HEADLESS-CLIENT
#
#   attic 192.0.2.2 ---- 192.0.2.1     laptop  198.51.100.1 ---- 198.51.100.2  cellar
#         203.0.113.2 -- 203.0.113.1
set -euo pipefail

if [[ ${3:-} != inside ]]; then
  if ! command -v ip >/dev/null || ! unshare --net --mount ip link add one type veth peer two 2>/dev/null; then
    echo "skipped: this needs iproute2, and root to make network namespaces"
    exit 77
  fi
  exec unshare --net --mount "$0" "$1" "$2" inside
fi

server=$1 client=$2 folder=$(mktemp -d) servers=()
trap 'kill "${servers[@]}"; wait; rm -rf "$folder"' EXIT
unset "${!INTERLACE_@}"
mount -t tmpfs tmpfs /run # so that the namespaces' names end with this script
ip link set lo up

cable() { # MACHINE LINK NETWORK
  ip link add "$2" type veth peer "$2" netns "$1"
  ip address add "$3.1/24" dev "$2"
  ip link set "$2" up
  ip -n "$1" address add "$3.2/24" dev "$2"
  ip -n "$1" link set "$2" up
}

serve() { # NAME PORT [COMMAND TO RUN IT UNDER...]
  "${@:3}" "$server" --name "$1" --port "$2" --data-dir "$folder" >/dev/null &
  servers+=($!)
}

ip netns add attic
ip netns add cellar
cable attic wire 192.0.2
cable attic wifi 203.0.113
cable cellar lan 198.51.100
serve attic 27464 ip netns exec attic
serve cellar-1 27464 ip netns exec cellar
serve cellar-2 27465 ip netns exec cellar
serve laptop 27466

found=$("$client" find 4 | sort)
echo "$found"
[[ $(cut -d ' ' -f 1 <<<"$found" | xargs) == "attic cellar-1 cellar-2 laptop" ]]
while read -r name address; do
  [[ $("$server" status "$address") == "$name: lobby, 0 players" ]]
done <<<"$found"
