# shellcheck shell=bash
# shellcheck disable=SC2154 # $root is set by setup.sh.
# Builds both programs for Windows, on Debian, and packs them.

source "$root/scripts/lib/debian_archive.sh"
source "$root/scripts/lib/windows_libraries.sh"

windows=$root/build/windows
prefix=$windows/libraries

# Builds these targets in build/windows/build. The tests are there to be asked for, if Catch2 is installed.
build_for_windows() {
  install_for server package mingw
  build_windows_libraries
  # GNU's archiver and linker take minutes over the many sections of the tests. This g++ ignores -fuse-ld, so
  # LLVM's linker goes by the name that it looks for.
  mkdir -p "$windows/linker"
  printf '#!/bin/sh\nexec ld.lld "$@"\n' >"$windows/linker/collect2"
  chmod +x "$windows/linker/collect2"
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -S "$root" -B "$windows/build" --preset release --log-level=WARNING \
    --toolchain "$root/scripts/lib/mingw.cmake" -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES="$root/scripts/lib/header_libraries.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DSFML_STATIC_LIBRARIES=ON -DFreeType_LIB="$prefix/lib/libfreetype.a" \
    -DCMAKE_CXX_FLAGS="-DUTF8PROC_STATIC -DFRIBIDI_LIB_STATIC" -DCMAKE_AR=/usr/bin/llvm-ar -DCMAKE_RANLIB=/usr/bin/llvm-ranlib \
    -DCMAKE_EXE_LINKER_FLAGS="-static -s -fno-use-linker-plugin -B$windows/linker" \
    -DINTERLACE_TESTS="$([[ -d /usr/include/catch2 ]] && echo ON || echo OFF)" >/dev/null
  cmake --build "$windows/build" --parallel "$(jobs_at_once)" --target "$@" >&2
}

# Copies Debian's account of each library's licence to $1, with the common texts that those refer to.
gather_licences() {
  local library package name
  mkdir -p "$1"
  for library in "${compiled_libraries[@]}"; do
    name=$windows/sources/$library/debian/copyright
    [[ $library != qr-code-generator ]] || name=/usr/share/doc/libqrcodegencpp-dev/copyright
    cp "$name" "$1/${library#lib}.txt"
  done
  cp "$windows/sources/freetype/docs/FTL.TXT" "$1/FTL.txt"
  for name in boost/version.hpp fmt/format.h spdlog/spdlog.h CLI/CLI.hpp nlohmann/json.hpp stb/stb_image.h; do
    package=$(dpkg-query --search "/usr/include/$name" | cut -d: -f1)
    cp "/usr/share/doc/$package/copyright" "$1/${name%/*}.txt"
  done
  cp /usr/share/doc/fonts-league-spartan/copyright "$1/league-spartan.txt"
  cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
  cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/gcc-runtime.txt"
  grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/*.txt | sort -u | while read -r name; do
    [[ ! -f /usr/share/$name ]] || cp "/usr/share/$name" "$1/${name#*/}.txt"
  done
}

package_for_windows() {
  build_for_windows interlace interlace-server
  local name folder
  name=interlace-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$windows/build/CMakeCache.txt")-windows
  folder=$windows/$name
  rm -rf "$folder"
  gather_licences "$folder/licences"
  cp -r "$windows"/build/bin/interlace{,-server}.exe "$root"/{README.md,CHANGELOG.md,docs,examples} "$folder"
  # The manual links to these.
  (cd "$root" && cp -r --parents common/content/{art,puzzles,stages,tutorial} "$folder")
  find "$folder" -name __pycache__ -prune -exec rm -r {} +
  mkdir -p "$root/build/packages"
  windows_zip=$root/build/packages/$name.zip
  rm -f "$windows_zip"
  (cd "$windows" && cmake -E tar cf "$windows_zip" --format=zip "$name")
  say "made $windows_zip"
}
