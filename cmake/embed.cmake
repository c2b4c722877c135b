# Compiles the files that match `pattern` into `target`, as `const EmbeddedFile <symbol>[]`.
# #embed reads each file; this only lists them, since C cannot list a directory.
# See src/base/embedded.h.
function(embed_files target symbol pattern)
  file(GLOB paths CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
  set(output "${PROJECT_BINARY_DIR}/embedded/${symbol}.c")
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM LAST_ONLY name)
    string(MAKE_C_IDENTIFIER "embedded_${name}" array)
    string(APPEND arrays "static const unsigned char ${array}[] = {\n#embed \"${path}\" suffix(,)\n0};\n")
    string(APPEND rows "    {\"${name}\", (const char *)${array}, sizeof ${array} - 1},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
       "#include \"base/embedded.h\"\n@arrays@const EmbeddedFile @symbol@[] = {\n@rows@    {},\n};\n")
  target_sources(${target} PRIVATE "${output}")
endfunction()
