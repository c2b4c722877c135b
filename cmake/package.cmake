# What is installed beside the tool, and the archives of `make package`. Both need dist/ built.

# Not share/parapet itself: under ~/.local the scores are kept there, and the site is public.
set(site_directory share/parapet/site)
install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${site_directory}\")")
install(DIRECTORY dist/ DESTINATION ${site_directory})
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC PATTERN parapet.1 EXCLUDE)
foreach(package @fontsource/fredoka idb-keyval lucide-static morphdom)
  get_filename_component(name ${package} NAME)
  file(GLOB license "node_modules/${package}/LICEN[CS]E*")
  install(FILES ${license} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses/${name})
endforeach()

set(archive_directory "${PROJECT_SOURCE_DIR}/build")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${archive_directory}")
string(TOLOWER "parapet-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
include(CPack)

add_custom_target(site-zip
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${archive_directory}/parapet-${PROJECT_VERSION}-site.zip"
          --format=zip .
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/dist" VERBATIM)
