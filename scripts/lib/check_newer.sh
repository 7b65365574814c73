# shellcheck shell=bash
# shellcheck disable=SC2154 # The variables are set by scripts/slow-checks, and by the files that it reads.
# The step of scripts/slow-checks for the newest libraries. Debian builds SFML 3 only for g++'s standard library,
# and the mirror may lack its source, so there are two builds: a window with it, and all the rest with libc++.

source "$root/scripts/lib/debian_archive.sh"

# Unoptimised, for the shortest time to compile.
quickly=(--preset debug -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS_DEBUG= --log-level=WARNING)

# Puts fmt, spdlog and Boost from conda-forge, and SFML 3 from Debian unstable, in the prefix $1.
fetch_newest_libraries() {
  local package
  micromamba create -q -y -p "$1" -c conda-forge --no-deps 'fmt>=12' 'spdlog>=1.17' libboost-headers
  open_archive "$scratch/unstable" deb unstable
  (cd "$scratch/unstable" && "${archive[@]}" download libsfml-dev '^libsfml-(system|window|graphics)3' '^libsheenbidi[0-9]')
  for package in "$scratch"/unstable/*.deb; do dpkg-deb --extract "$package" "$scratch/sfml"; done
  cp -a "$scratch/sfml/usr/." "$1"
}

build_with_sfml_3() {
  local libraries=/opt/newest/lib:/opt/newest/lib/x86_64-linux-gnu
  in_root debian13-root bash -ec 'source /root/interlace/scripts/lib/setup.sh
    install_for server window test ime-and-wm sfml-3'
  # These Boost headers come without a package file, so CMake would take the system's.
  in_root debian13-root cmake -S /root/interlace -B /root/newest "${quickly[@]}" -DCMAKE_PREFIX_PATH=/opt/newest \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,--disable-new-dtags,-rpath,$libraries" \
    -DCMAKE_CXX_FLAGS="-isystem /opt/newest/include"
  expect "SFML, fmt and spdlog are the newest" \
    test "$(grep -cE '^(SFML|fmt|spdlog)_DIR:.*=/opt/newest/' "$work/debian13-root/root/newest/CMakeCache.txt")" = 3
  in_root debian13-root cmake --build /root/newest --parallel "$(jobs_at_once)" --target window-tests
}

# Against the headers of the libraries in $1.
build_with_libcxx() {
  local qr=$work/qr-code-generator
  install_for server window test package libc++
  fetch_source "$scratch/bookworm" qr-code-generator "$qr"
  clang++-19 -stdlib=libc++ -c "$qr/cpp/qrcodegen.cpp" -o "$qr/qrcodegen.o"
  # Later versions of libc++ include less by the way, and as with MSVC their iterators may be no pointers.
  local strictly="-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY"
  strictly+=" -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW"
  cmake -S "$root" -B "$work/libc++" "${quickly[@]}" -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_CXX_FLAGS="-stdlib=libc++ $strictly" -DQRCODEGEN_LIBRARY="$qr/qrcodegen.o" \
    -DQRCODEGEN_INCLUDE_DIR="$qr/cpp" -DINTERLACE_HEADERS="$1/include" \
    -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES="$root/scripts/lib/header_libraries.cmake"
  cmake --build "$work/libc++" --parallel "$(jobs_at_once)" --target {common,proto,server,store,migrations,e2e,client}-tests
}

step_newer() {
  [[ -d $work/debian13-root/root/interlace ]] || make_root_with_clone debian13-root trixie
  update_clone debian13-root
  local newest=$work/debian13-root/opt/newest
  [[ -d $newest/include/SFML ]] || fetch_newest_libraries "$newest"
  grep -hE '^#define (FMT_VERSION|BOOST_VERSION|SFML_VERSION_M[A-Z]+) ' \
    "$newest"/include/{fmt/base.h,boost/version.hpp,SFML/Config.hpp}

  build_with_sfml_3
  in_root debian13-root /root/newest/tests/window-tests
  build_with_libcxx "$newest"
  run_tests "$work/libc++" --tests-regex '^(common|proto|server|store|migrations|e2e|client:.*)$'

  start_server "$work/libc++/bin/interlace-server" --data-dir "$scratch/newer"
  enter_root debian13-root
  play_round "$scratch/newer" "${enter[@]}" /root/newest/bin/interlace join "$address"
  stop_server TERM
}
