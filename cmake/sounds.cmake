# `sounds OUTPUT_DIRECTORY` writes every effect and each theme's music as WAV files.
add_executable(sounds EXCLUDE_FROM_ALL tools/sounds/main.c)
target_link_libraries(sounds PRIVATE core)
