# shellcheck shell=bash
# Reads another part of Debian's archive from the mirror that apt already uses. Apt's own settings and lists
# stay as they are.

debian_mirror() {
  local mirror
  # shellcheck disable=SC2016 # apt fills this in.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Identifier: Packages' 'Component: main' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sed -n 1p)
  [[ -n $mirror ]] || { say "apt's sources name no mirror of this release of Debian" && return 1; }
  echo "$mirror"
}

# Sets $archive to a command like apt-get for the kind $2 (deb or deb-src) of the suite $3. Its lists go in $1.
open_archive() {
  local mirror
  mirror=$(debian_mirror)
  mkdir -p "$1/lists/partial" "$1/cache"
  echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >"$1/sources.list"
  archive=(apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=-"
    -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" -o "APT::Sandbox::User=$(id -un)")
  "${archive[@]}" update
}

# Unpacks Debian 12's source package $2 in the folder $3, by way of the folder $1.
fetch_source() {
  open_archive "$1" deb-src bookworm
  rm -rf "$3"
  if [[ $2 == qr-code-generator ]]; then
    # Debian's changes are for its shared library, and some mirrors lack them.
    (cd "$1" && "${archive[@]}" source --download-only --tar-only "$2" >/dev/null)
    mkdir -p "$3"
    tar -xf "$1/$2"_*.orig.tar.gz -C "$3" --strip-components 1
  else
    (cd "$1" && "${archive[@]}" source --download-only "$2" >/dev/null)
    # Apt has checked the files against the archive's signature.
    dpkg-source --no-check --no-copy --extract "$1/$2"_*.dsc "$3" >/dev/null
  fi
}
