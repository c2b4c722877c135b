# The WebAssembly build must not see the host's include directory, so the header-only libraries
# that both builds use are symlinked into a directory of their own.
set(linked_headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${linked_headers}")
foreach(name cglm jsmn.h xxhash.h GLES3 KHR)
  find_file(system_${name} ${name} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${system_${name}}" "${linked_headers}/${name}" SYMBOLIC)
endforeach()

add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE "${linked_headers}")
