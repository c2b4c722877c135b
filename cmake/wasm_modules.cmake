# The WebAssembly modules: the page's, and the benchmarks'.

# Links `name`.wasm from the remaining arguments and the core library, and generates `name`.ts, its
# TypeScript bindings, from the declarations in `boundary`.
function(add_wasm_module name boundary)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX ".wasm")
  target_link_libraries(${name} PRIVATE core)
  # The stack comes first, so that an overflow traps. The memory limit keeps addresses positive.
  target_link_options(
    ${name} PRIVATE "LINKER:--stack-first,-z,stack-size=1048576,--max-memory=2147483648"
    "LINKER:--export-dynamic,--export=malloc,--export=free,--export=buffer_extend,--import-undefined")

  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    # Clang would run whichever wasm-opt is on PATH.
    target_link_options(${name} PRIVATE --no-wasm-opt "LINKER:--strip-debug")
    add_custom_command(TARGET ${name} POST_BUILD VERBATIM
      COMMAND "${PROJECT_SOURCE_DIR}/node_modules/.bin/wasm-opt" -O2 --strip-producers
              "$<TARGET_FILE:${name}>" -o "$<TARGET_FILE:${name}>")
  endif()

  set(generator "${PROJECT_SOURCE_DIR}/tools/bindings")
  file(GLOB generator_sources CONFIGURE_DEPENDS "${generator}/*.ts")
  set_target_properties(${name} PROPERTIES LINK_DEPENDS "${generator_sources}")
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM BYPRODUCTS ${name}.ts
    COMMAND node "${generator}/generate.ts" "$<TARGET_FILE:${name}>" ${name}.ts
            "${CMAKE_C_COMPILER}" --target=${CMAKE_C_COMPILER_TARGET} -std=gnu23 ${flags}
            "-I${PROJECT_SOURCE_DIR}/src" -isystem "${linked_headers}"
            "${PROJECT_SOURCE_DIR}/${boundary}")
endfunction()

# The download delays play, so only the code that runs for each enemy, vertex or sample is optimized
# for speed. Link-time optimization keeps each function's own setting.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  list_sources(cold_sources src/app src/features src/ui src/defense/load src/run/script)
  list_sources(warm_sources src/art src/bot src/invaders src/render src/run src/model)
  set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

list_sources(page_sources src/render src/web)
add_wasm_module(parapet src/web/boundary.h ${page_sources})
embed_files(parapet SHADERS "src/render/shaders/*.glsl")

add_wasm_module(benchmark bench/bench_exports.h bench/simulation.c bench/runs.c bench/model_import.c)
set_target_properties(benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
