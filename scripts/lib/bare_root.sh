# shellcheck shell=bash
# shellcheck disable=SC2154 # $work is set by scripts/slow-checks.
# Bare Debian systems in folders of $work.

# Makes the root $1 afresh.
make_root() {
  ((EUID == 0)) || { say "a bare root can only be made by root" && exit 2; }
  install_for roots
  if [[ ! -d $work/base ]]; then
    rm -rf "$work/base.new"
    debootstrap --variant=minbase bookworm "$work/base.new"
    mv "$work/base.new" "$work/base"
  fi
  rm -rf --one-file-system "${work:?}/$1"
  cp -a "$work/base" "$work/$1"
  cp /etc/hosts /etc/resolv.conf "$work/$1/etc/"
  echo force-unsafe-io >"$work/$1/etc/dpkg/dpkg.cfg.d/throwaway"
  in_root "$1" apt-get -q update
}

# Sets $enter to the words that go before a command to run it in the root $1, as root or as the user $2.
# Its /proc is mounted in a namespace that ends with the command.
enter_root() {
  local home=${2:+/tmp}
  enter=(unshare --mount --mount-proc="$work/$1/proc" chroot --userspec="${2:-root}" "$work/$1"
    env -u LANG -u LC_ALL -u TMPDIR HOME="${home:-/root}" PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive)
}

in_root() {
  enter_root "$1"
  "${enter[@]}" "${@:2}"
}
