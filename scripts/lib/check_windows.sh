# shellcheck shell=bash
# shellcheck disable=SC2154 # The variables are set by scripts/slow-checks, and by the files that it reads.
# The step of scripts/slow-checks for Windows.

source "$root/scripts/lib/windows.sh"

# Prints the libraries that the program $1 needs, and that Wine does not have as a part of Windows.
foreign_libraries_of() {
  local library
  for library in $("$mingw-objdump" -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
    [[ -f $WINEPREFIX/drive_c/windows/system32/${library,,} ]] || echo "$library"
  done
}

check_windows_files() {
  local program
  for program in interlace interlace-server; do
    expect "$program.exe needs only what Windows has" test -z "$(foreign_libraries_of "$1/$program.exe")"
    expect "it has an icon" grep -q 'Type: GROUP_ICON' <(llvm-readobj --coff-resources "$1/$program.exe")
  done
  expect "the game opens no console" grep -q 'Windows GUI' <("$mingw-objdump" -p "$1/interlace.exe")
  expect "it still writes to a terminal or a pipe" grep -q -- --players <(wine "$1/interlace.exe" --help)
  expect "the licences are inside" test -s "$1/licences/sfml.txt" -a -s "$1/licences/LGPL-2.1.txt"
}

check_windows_server() {
  local server=$scratch/interlace-server data=$scratch/数据
  printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$1/interlace-server.exe" >"$server"
  chmod +x "$server"
  start_server "$server" --data-dir "$data" --name 波
  expect "a UTF-8 argument arrives whole" grep -q 波 <("$server" status "$address")
  expect "a second server cannot take the port" \
    grep -q 'port is in use' <(timeout 60 "$server" --bind 127.0.0.1 --port "${address#*:}" 2>&1)
  if [[ -n $checker ]]; then "$checker" "$server"; else say "no CHECKER was given, so none is run"; fi

  play_round "$data" "$BIN_DIR/interlace" join "$address"
  stop_server INT
  # Text mode would end this at its byte 26.
  expect "standard input gives the state that Linux gives" cmp \
    <("$BIN_DIR/interlace-server" simulate "$data"/replays/*) \
    <({ printf '// \032\r\n'; cat "$data"/replays/*; } | "$server" simulate -)
  expect "a file is read by its UTF-8 path" grep -q '"rows"' <("$server" simulate "$data"/replays/*)
}

step_windows() {
  install_for test browser wine
  install_web_tools
  need_linux_programs
  package_for_windows
  unzip -q "$windows_zip" -d "$scratch"
  local folder=$scratch/${windows_zip##*/}
  folder=${folder%.zip}
  # The overrides keep Wine from offering to download its web browser and .NET.
  local -x WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  [[ -d $WINEPREFIX ]] || wine wineboot --init
  # The game would keep the seats of the last run's guests.
  rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/{Local,Roaming}/Interlace
  check_windows_files "$folder"
  check_windows_server "$folder"
  wineserver --wait

  mkdir -p "$work/screenshots"
  WINDOWS_GAME=$folder/interlace.exe SCREENSHOTS=$work/screenshots node "$root/tests/web/under_wine.js"
  say "its screenshots are in $work/screenshots"

  build_for_windows all
  run_tests "$windows/build"
  wineserver --wait
}
