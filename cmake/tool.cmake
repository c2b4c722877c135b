# The native tool, and what `cmake --install` copies of it.
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(microhttpd microhttpd REQUIRED)

list_sources(tool_sources src/cli)
add_executable(parapet ${tool_sources})
target_compile_definitions(parapet PRIVATE _GNU_SOURCE)
target_link_libraries(parapet PRIVATE core ${microhttpd} SQLite3::SQLite3 Threads::Threads ZLIB::ZLIB)

install(TARGETS parapet)
install(FILES docs/parapet.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
