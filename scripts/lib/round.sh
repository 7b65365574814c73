# shellcheck shell=bash
# shellcheck disable=SC2154 # $scratch is set by scripts/slow-checks.
# Plays a round with the real programs, on loopback and a virtual display.

export INTERLACE_NO_DISCOVERY=1 SDL_AUDIODRIVER=dummy
unset XDG_DATA_HOME XDG_CONFIG_HOME

stop_started() {
  jobs -p | xargs -r kill 2>/dev/null || true
}

# Fails with the claim $1 unless the command that follows succeeds.
expect() {
  "${@:2}" || { say "not true: $1" && exit 1; }
  say "true: $1"
}

# Repeats a command until it succeeds. Fails after $2 seconds, or when the process $1 has ended.
await() {
  local end=$((SECONDS + $2))
  until "${@:3}"; do
    kill -0 "$1" 2>/dev/null || { say "a program ended while waiting for: ${*:3}" && exit 1; }
    ((SECONDS < end)) || { say "waited in vain for: ${*:3}" && exit 1; }
    sleep 0.5
  done
}

# Starts this server command on a free port, with a game that can be lost quickly, and sets $address.
start_server() {
  : >"$scratch/ready"
  # The shell would have a background program ignore SIGINT.
  env --default-signal=INT "$@" --bind 127.0.0.1 --port 0 --countdown 0 --preset standard >"$scratch/ready" &
  server_id=$!
  await "$server_id" 120 grep -q '^listening on ' "$scratch/ready"
  # shellcheck disable=SC2034 # It is for the caller.
  address=$(sed -n 's/^listening on //p' "$scratch/ready")
}

stop_server() {
  kill -s "$1" "$server_id"
  expect "the server exits with 0 on SIG$1" wait "$server_id"
}

focus_window() {
  xdotool search --onlyvisible --name '^Interlace$' windowfocus --sync
}

# Space starts the round, and then drops pieces until they reach the top and the replay in $1 has its result.
drop_until_over() {
  grep -qs '"finished":true' "$1"/replays/* || ! xdotool key --delay 60 space space space
}

# Runs the game command that follows $1, which is where the round's replay must appear.
play_round() {
  install_for screen
  : >"$scratch/display"
  Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >"$scratch/display" &
  local screen=$! game
  await "$screen" 60 test -s "$scratch/display"
  local -x DISPLAY
  DISPLAY=:$(<"$scratch/display")
  local began=$SECONDS
  HOME=$scratch "${@:2}" &
  game=$!
  # The command may have the game to build first.
  await "$game" 3600 focus_window
  say "the window opened after $((SECONDS - began)) s"
  await "$game" 120 drop_until_over "$1"
  expect "a round was played to its end, and its keys are in the replay" grep -q '"action":"drop"' "$1"/replays/*
  kill "$game"
  expect "the game exits with 0" wait "$game"
  kill "$screen"
  wait "$screen" || true
}
