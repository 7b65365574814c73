#!/usr/bin/env bash
# Checks that each of the server's variables arrives through each compose file, or else that docs/hosting.md
# lists it as fixed there. It needs no Docker engine.
# usage: compose.sh SERVER_PROGRAM
set -euo pipefail
source_folder=$(dirname "$0")/../..
compose=(docker-compose)
command -v docker-compose >/dev/null || compose=(docker compose)
"${compose[@]}" version >/dev/null 2>&1 || { echo "skipped: Compose is not installed" && exit 77; }

fail() {
  echo "$path: $*" && exit 1
}

mapfile -t variables < <("$1" --help | sed -nE 's/^ +--([a-z-]+).*/INTERLACE_\1/p' | tr a-z- A-Z_ | grep -v _VERSION)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp -r "$source_folder/docker" "$folder"
printf '%s=4321\n' "${variables[@]}" | tee "$folder/docker/.env" >"$folder/docker/interlace/.env"

for path in {interlace/,}compose{,.host}.yaml; do
  file=${path#*/}
  ((${#variables[@]} > 10)) || fail "--help lists too few options"
  config=$(env -i PATH="$PATH" "${compose[@]}" -f "$folder/docker/$path" config)
  for variable in "${variables[@]}"; do
    arrives=$(grep -cE "^ +$variable: .?4321" <<<"$config" || true)
    fixed=$(grep -cE "^\| \`$variable\` \|[^|]*\`$file\`" "$source_folder/docs/hosting.md" || true)
    ((arrives + fixed == 1)) || fail "$variable must either arrive or be documented as fixed"
  done
  grep -q "$folder/docker/secrets" <<<"$config" || fail "docker/secrets is not mounted"
  if grep -q 'network_mode: host' <<<"$config"; then
    ! grep -q ' ports:' <<<"$config" || fail "Compose 1 refuses ports with host networking"
  else
    grep -qF 0.0.0.0 <<<"$config" || fail "the port must be published on IPv4 alone"
  fi
done
