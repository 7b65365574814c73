# shellcheck shell=bash
# shellcheck disable=SC2154 # $root is set by setup.sh, and $windows and $prefix by windows.sh.
# Builds for Windows, from Debian 12's source packages, the libraries that have a compiled part.

# By the names of those packages, each after what it needs.
compiled_libraries=(utf8proc qr-code-generator giflib freetype harfbuzz fribidi libsdl2 libsfml)
mingw=x86_64-w64-mingw32

cmake_library() {
  cmake -B cross -G Ninja --toolchain "$root/scripts/lib/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "$@"
  cmake --build cross --parallel "$(jobs_at_once)" --target install
}

# Makes the library $1 by compiling with the arguments that follow.
plain_library() {
  "$mingw-gcc-posix" -O2 -DNDEBUG -c "${@:2}"
  "$mingw-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

build_library() {
  case $1 in
    utf8proc)
      plain_library utf8proc -DUTF8PROC_STATIC utf8proc.c
      cp utf8proc.h "$prefix/include"
      ;;
    qr-code-generator)
      plain_library qrcodegencpp cpp/qrcodegen.cpp
      cp cpp/qrcodegen.hpp "$prefix/include"
      ;;
    giflib)
      plain_library gif {dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
      cp gif_lib.h "$prefix/include"
      ;;
    freetype) cmake_library -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON ;;
    harfbuzz)
      plain_library harfbuzz -Os -fno-exceptions -DHAVE_FREETYPE -DHB_MINI -I"$prefix/include/freetype2" src/harfbuzz.cc
      cp src/hb*.h "$prefix/include"
      printf 'Name: harfbuzz\nDescription:\nVersion: 6\nLibs: -L%s -lharfbuzz -lfreetype\n' "$prefix/lib" \
        >"$prefix/lib/pkgconfig/harfbuzz.pc"
      ;;
    fribidi)
      ./configure --host "$mingw" --prefix "$prefix" --disable-shared --enable-static --disable-debug CC="$mingw-gcc-posix"
      make -C lib --jobs "$(jobs_at_once)" install
      cp fribidi.pc "$prefix/lib/pkgconfig"
      ;;
    # Its video is for the hidden window that DirectInput needs.
    libsdl2) cmake_library -DSDL_{SHARED,TEST,RENDER,OPENGL,OPENGLES,VULKAN,SENSOR}=OFF ;;
    libsfml)
      cmake_library -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_{AUDIO,NETWORK}=OFF \
        -DFREETYPE_INCLUDE_DIRS="$prefix/include/freetype2" -DFREETYPE_LIBRARY="$prefix/lib/libfreetype.a"
      # Here the case of a file's name matters.
      sed -i s/OpenGL32/opengl32/ "$prefix"/lib/cmake/SFML/*.cmake
      ;;
  esac
}

# Builds those that $prefix lacks. Each one's output goes to a log, which is shown if it fails.
build_windows_libraries() {
  local library source status
  mkdir -p "$prefix"/{include,lib/pkgconfig,built} "$windows/sources"
  for library in "${compiled_libraries[@]}"; do
    [[ ! $prefix/built/$library -nt ${BASH_SOURCE[0]} ]] || continue
    say "building $library for Windows"
    source=$windows/sources/$library
    fetch_source "$windows/apt" "$library" "$source"
    # In a condition, the subshell would go on after an error.
    set +e
    (set -e && cd "$source" && build_library "$library") >"$source.log" 2>&1
    status=$?
    set -e
    ((status == 0)) || { tail -n 40 "$source.log" >&2 && say "$library could not be built; see $source.log" && exit 1; }
    touch "$prefix/built/$library"
  done
}
