# shellcheck shell=bash
# shellcheck disable=SC2154 # $work is set by scripts/slow-checks.
# Bare Debian systems in folders of $work.

# Makes the root $1 afresh, of Debian 12 or of the suite $2.
make_root() {
  local suite=${2:-bookworm}
  local base=$work/base-$suite
  ((EUID == 0)) || { say "a bare root can only be made by root" && exit 2; }
  install_for roots
  if [[ ! -d $base ]]; then
    rm -rf "$base.new"
    debootstrap --variant=minbase "$suite" "$base.new"
    mv "$base.new" "$base"
  fi
  rm -rf --one-file-system "${work:?}/$1"
  cp -a "$base" "$work/$1"
  cp /etc/hosts /etc/resolv.conf "$work/$1/etc/"
  # A network with a proxy of its own has that proxy's certificate here, and npm needs it.
  [[ ! -d /usr/local/share/ca-certificates ]] || cp -r /usr/local/share/ca-certificates "$work/$1/usr/local/share/"
  echo force-unsafe-io >"$work/$1/etc/dpkg/dpkg.cfg.d/throwaway"
  in_root "$1" apt-get -q update
}

# Sets $enter to the words that go before a command to run it in the root $1, as root or as the user $2.
# Its /proc and terminals are mounted in a namespace that ends with the command.
enter_root() {
  local home=${2:+/tmp}
  # shellcheck disable=SC2016 # The inner shell expands these.
  enter=(unshare --mount --mount-proc="$work/$1/proc" sh -ec 'mount -t devpts devpts "$0/dev/pts"; exec "$@"' "$work/$1"
    chroot --userspec="${2:-root}" "$work/$1"
    env -u LANG -u LC_ALL -u TMPDIR HOME="${home:-/root}" PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive)
}

in_root() {
  enter_root "$1"
  "${enter[@]}" "${@:2}"
}

# Makes the root $1 of the suite $2, with git and a clone of what is committed in /root/interlace.
make_root_with_clone() {
  make_root "$1" "$2"
  in_root "$1" apt-get -q -y --no-install-recommends install git
  git clone -q --bare "$root" "$work/$1/srv/interlace.git"
  in_root "$1" git clone -q file:///srv/interlace.git /root/interlace
}

# Brings the clone in the root $1 up to what is committed.
update_clone() {
  git -C "$work/$1/root/interlace" fetch -q "$root" HEAD
  git -C "$work/$1/root/interlace" checkout -q FETCH_HEAD
}
