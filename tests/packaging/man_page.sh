#!/usr/bin/env bash
# Checks that a man page has every command of its program, and exactly the options of their --help.
# usage: man_page.sh PROGRAM PAGE
set -euo pipefail
program=$1
page=$(sed -e 's/\\-/-/g' -e 's/\\f[BR]//g' "$2")

options_in() {
  grep -oE -- '--[a-z][a-z-]*' <<<"$1" | sort -u
}

help=$("$program" --help)
commands=$(sed -nE '/^Subcommands:/I,/^$/ s/^  ([a-z-]+) .*/\1/p' <<<"$help")
[[ -n $commands ]] || { echo "--help lists no commands" && exit 1; }
for command in $commands; do
  grep -qE "^$command( |\$)" <<<"$page" || { echo "the page lacks the command $command" && exit 1; }
  help+=$("$program" "$command" --help)
done
diff --label --help --label page -u <(options_in "$help") <(options_in "$page")
