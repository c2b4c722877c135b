#!/bin/sh
# Checks the toolchain, and installs the Debian packages that a make target needs and lacks.
# Usage: tools/install-packages.sh build|test|pictures
set -eu

missing_packages=""

# require_version COMMAND MINIMUM NAME
require_version() {
    version=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1) || true
    [ "$(printf '%s\n' "$2" "$version" | sort -V | head -n 1)" = "$2" ] && return
    echo "Parapet needs $3 $2 or later as \`$1\` on PATH, and found ${version:-none}." >&2
    echo "docs/installing.md says where to get it." >&2
    exit 1
}

# require_command COMMAND PACKAGE
require_command() {
    command -v "$1" >/dev/null 2>&1 || missing_packages="$missing_packages $2"
}

# require_file PACKAGE PATH...: any one of the paths is enough.
require_file() {
    package=$1
    shift
    for path; do
        [ -e "$path" ] && return
    done
    missing_packages="$missing_packages $package"
}

# require_header HEADER PACKAGE
require_header() {
    require_file "$2" "/usr/include/$1" "/usr/local/include/$1" "/opt/homebrew/include/$1"
}

# Either browser will do. The headless shell starts faster, but only Debian packages it.
require_browser() {
    for name in chromium-headless-shell chromium chromium-browser; do
        command -v "$name" >/dev/null 2>&1 && return
    done
    if grep -qs '^ID=debian' /etc/os-release; then
        missing_packages="$missing_packages chromium-headless-shell"
    else
        missing_packages="$missing_packages chromium"
    fi
}

# Debian 12's versions of these three are too old, so they are not installed here.
require_version gcc 16 GCC
require_version cmake 4.4 CMake
require_version node 26 Node.js

clang_runtime=$(clang-22 -print-resource-dir 2>/dev/null || true)/lib

require_command ninja ninja-build
require_command clang-22 clang-22
require_command wasm-ld-22 lld-22
require_command msgfmt gettext
require_file libclang-rt-22-dev-wasm32 "$clang_runtime"/*/libclang_rt.builtins-wasm32.a \
    "$clang_runtime"/wasm32-*/libclang_rt.builtins.a
require_file wasi-libc /usr/include/wasm32-wasi*/wasi/api.h
require_header stdio.h libc6-dev
require_header cglm libcglm-dev
require_header jsmn.h libjsmn-dev
require_header xxhash.h libxxhash-dev
require_header GLES3/gl3.h libgles-dev
require_header microhttpd.h libmicrohttpd-dev
require_header sqlite3.h libsqlite3-dev
require_header zlib.h zlib1g-dev

case "$1" in
test)
    require_command clang-format-22 clang-format-22
    require_command run-clang-tidy-22 clang-tidy-22
    require_command shellcheck shellcheck
    require_file libclang-rt-22-dev "$clang_runtime"/*/libclang_rt.fuzzer*.a
    require_header cmocka.h libcmocka-dev
    require_browser
    ;;
pictures)
    require_browser
    require_header EGL/egl.h libegl-dev
    require_file libegl-mesa0 /usr/share/glvnd/egl_vendor.d/*mesa.json
    require_file libgl1-mesa-dri /usr/lib/*/dri/swrast_dri.so
    require_header png.h libpng-dev
    ;;
esac

[ -n "$missing_packages" ] || exit 0

if ! command -v apt-get >/dev/null 2>&1; then
    echo "Parapet needs these packages, as Debian names them. Install them, then run make again:" >&2
    echo " $missing_packages" >&2
    exit 1
fi

sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing with ${sudo:+sudo }apt-get:$missing_packages"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # The list is meant to split into words.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing_packages
