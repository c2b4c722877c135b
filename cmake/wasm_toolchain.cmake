# Cross-compiles to WebAssembly with Clang, wasi-libc and compiler-rt, as Debian packages them.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_C_COMPILER_TARGET wasm32-wasip1)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Debian 12 names the directories after the target's deprecated name, where Clang does not look.
find_path(WASI_INCLUDE_DIRECTORY wasi/api.h REQUIRED NO_DEFAULT_PATH
          PATHS /usr/include/wasm32-wasip1 /usr/include/wasm32-wasi)
find_path(WASI_LIBRARY_DIRECTORY libc.a REQUIRED NO_DEFAULT_PATH
          PATHS /usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -nostdlibinc -idirafter ${WASI_INCLUDE_DIRECTORY}")
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-mexec-model=reactor -B${WASI_LIBRARY_DIRECTORY} -L${WASI_LIBRARY_DIRECTORY}")
