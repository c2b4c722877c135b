cmake_minimum_required(VERSION 4.4)
project(parapet VERSION 0.1.0 LANGUAGES C)

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
if(NOT CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL "${minimum_version_${CMAKE_C_COMPILER_ID}}")
  message(FATAL_ERROR "Parapet needs GCC 16 or Clang 22, and ${CMAKE_C_COMPILER} is "
                      "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(PARAPET_TESTS "Build the unit tests and fuzzers under ASan and UBSan" OFF)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla -Wmissing-prototypes -fno-math-errno)
# Tables and descriptor structs omit the fields that are zero.
add_compile_options(-Wno-missing-field-initializers)
add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)
if(PARAPET_TESTS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/libraries.cmake)
include(cmake/embed.cmake)

# Sets `output_variable` to the C files under the given directories.
function(list_sources output_variable)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(${output_variable} ${files} PARENT_SCOPE)
endfunction()

# Everything that builds both natively and as WebAssembly: all layers but the platform-specific.
list_sources(core_sources src)
list_sources(platform_sources src/cli src/render src/web)
list(REMOVE_ITEM core_sources ${platform_sources})
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC src)
target_link_libraries(core PUBLIC header_libraries m)
target_compile_definitions(core PUBLIC PARAPET_VERSION="${PROJECT_VERSION}")
embed_files(core BUILT_IN_PACKS "content/*.json")
embed_files(core RELEASED_PACKS "content/archive/0.1.0/*.json")
embed_files(core RETIRED_PACKS "content/archive/*.json" EXCEPT_COPIES_OF "content/*.json")

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  include(cmake/wasm_modules.cmake)
else()
  include(cmake/tool.cmake)
  include(cmake/package.cmake)
  include(cmake/sheets.cmake)
  include(cmake/sounds.cmake)
  if(PARAPET_TESTS)
    include(cmake/tests.cmake)
  endif()
endif()
