# Each tests/unit/*_test.c is a cmocka program, and each tests/fuzz/*.c a libFuzzer target.
enable_testing()
find_library(cmocka cmocka REQUIRED)

# Coverage slows every test, so only the layers that a fuzzer reaches have it.
list_sources(fuzzed_sources src/base src/bot src/defense src/game src/invaders src/model src/run)
set_property(SOURCE ${fuzzed_sources} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

# Tracing comparisons guides a fuzzer only in code that reads its input. In the simulations' loops it
# would take about half of the time.
list_sources(simulation_sources src/bot src/defense src/invaders)
list(FILTER simulation_sources EXCLUDE REGEX "/defense/load/|_serialization\\.c$")
set_property(SOURCE ${simulation_sources} APPEND PROPERTY COMPILE_OPTIONS
             -fno-sanitize-coverage=trace-cmp)

list_sources(support_sources tests/support)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_link_libraries(test_support PUBLIC core ${cmocka})

file(GLOB unit_tests CONFIGURE_DEPENDS tests/unit/*_test.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*.c)
foreach(source IN LISTS fuzzers)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer -Wno-missing-prototypes)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  # Listing the seeds as files gives libFuzzer no directory to write to, so every run is the same.
  file(GLOB seeds CONFIGURE_DEPENDS "tests/fuzz/seeds/${name}/*")
  list(JOIN seeds "," seeds)
  if(seeds)
    set(seeds "-seed_inputs=${seeds}")
  endif()
  file(GLOB dictionary CONFIGURE_DEPENDS "tests/fuzz/${name}.dict")
  list(TRANSFORM dictionary PREPEND "-dict=")
  add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=10000 ${seeds} ${dictionary})
endforeach()

# The code that only WebAssembly builds link, so that it too gets the warnings and clang-tidy.
list_sources(wasm_only_sources src/render src/web bench)
add_library(wasm_only OBJECT ${wasm_only_sources})
target_link_libraries(wasm_only PRIVATE core)
