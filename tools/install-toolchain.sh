#!/bin/sh
# Installs GCC 16, CMake 4.4 and Node.js 26 from conda-forge, for a Linux whose own are older.
# It needs micromamba. Afterward, put DIRECTORY/bin first on PATH.
# Usage: tools/install-toolchain.sh DIRECTORY
set -eu

mkdir -p "$1/bin"
directory=$(cd "$1" && pwd)
environment=$directory/environment
micromamba create --yes --quiet --prefix "$environment" --channel conda-forge \
    'gcc=16' 'cmake=4.4' 'nodejs=26'

# Only these commands are exposed, so that the environment's libraries do not hide the system's.
for name in cmake cpack ctest node npm npx; do
    ln -sf "$environment/bin/$name" "$directory/bin/$name"
done

# conda-forge's GCC has a sysroot of its own, which lacks the system's headers and libraries.
printf '#!/bin/sh\nexec "%s" --sysroot=/ "$@"\n' "$environment/bin/gcc" >"$directory/bin/gcc"
chmod +x "$directory/bin/gcc"
