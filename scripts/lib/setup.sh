# shellcheck shell=bash
# What the scripts share: where the project is, which packages it needs, and how it is built.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
}

# Installs those of the Debian or Ubuntu packages that are missing, and says so first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "this is not Debian or Ubuntu, so nothing is installed for you. On Debian it would take: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  # One stale source fails the update, though the packages may come from another.
  [[ -n ${lists_updated:-} ]] || "${as_root[@]}" apt-get -q update >&2 ||
    say "the package lists could not all be updated; trying with what there is"
  lists_updated=yes
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -y -o DPkg::Lock::Timeout=120 --no-install-recommends install "${missing[@]}" >&2 && return
  local unknown=()
  for package in "${missing[@]}"; do
    [[ -n $(apt-cache show "$package" 2>/dev/null) ]] || unknown+=("$package")
  done
  if ((${#unknown[@]} > 0)); then
    say "this system's sources have no ${unknown[*]}. docs/architecture.md names the systems that were tried"
  else
    say "apt-get could not install the packages; its reason is above"
  fi
  return 1
}

# Fails with the names of the build tools that are missing. CMake names the libraries.
need_tools() {
  local tool missing=()
  for tool in "${CXX:-c++}" cmake ninja; do
    command -v "${tool%% *}" >/dev/null || missing+=("$tool")
  done
  ((${#missing[@]} == 0)) || { say "these programs are missing: ${missing[*]}" && return 1; }
}

# Installs the packages that scripts/lib/packages.txt lists for these purposes.
install_for() {
  local purpose listed packages=()
  for purpose in "$@"; do
    read -ra listed < <(sed -n "s/^$purpose://p" "$root/scripts/lib/packages.txt" | xargs)
    packages+=("${listed[@]}")
  done
  install_packages "${packages[@]}"
}

# Installs Node.js, unless there is one already, and the packages that tests/web/package-lock.json names.
install_web_tools() {
  command -v npm >/dev/null || install_for node
  local web=$root/tests/web
  if [[ ! $web/node_modules/.package-lock.json -nt $web/package-lock.json ]]; then
    say "installing the page's tools in tests/web/node_modules"
    npm ci --prefix "$web" --ignore-scripts --no-audit --no-fund >&2
  fi
}

# One job for each core, but no more than memory allows: a compiler takes about 1.5 GB here.
jobs_at_once() {
  local cores by_memory
  cores=$(getconf _NPROCESSORS_ONLN)
  by_memory=$(awk '/^MemTotal:/ { print 1 + int($2 / 2000000) }' /proc/meminfo 2>/dev/null || echo "$cores")
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((by_memory < cores ? by_memory : cores))}"
}

# Configures build/ with these options. A folder that was set up by hand keeps its generator and settings.
configure() {
  local how=(--preset release)
  if [[ -f $root/build/CMakeCache.txt ]]; then how=(-B "$root/build"); else need_tools; fi
  cmake -S "$root" "${how[@]}" --log-level=WARNING "$@" >/dev/null
}

# Builds these targets in build/.
build() {
  cmake --build "$root/build" --parallel "$(jobs_at_once)" --target "$@" >&2
}
