# Compiles the bundled files into the model layer. CMake itself writes the C, so cross builds work.
set(patterns)
foreach(folder model/machines model/servers experiments evidence infer)
  foreach(extension yaml csv tsv txt xml)
    list(APPEND patterns ${PROJECT_SOURCE_DIR}/${folder}/*.${extension})
  endforeach()
endforeach()
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${patterns})

# Rewritten only when it differs, so that removing a file rebuilds the table too.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bundled_files.list CONTENT "${bundled}")
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/bundled_files.c
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${PROJECT_BINARY_DIR}/bundled_files.list
          -DOUTPUT=${PROJECT_BINARY_DIR}/bundled_files.c -P ${PROJECT_SOURCE_DIR}/cmake/write_bundled.cmake
  DEPENDS ${bundled} ${PROJECT_BINARY_DIR}/bundled_files.list ${PROJECT_SOURCE_DIR}/cmake/write_bundled.cmake
  VERBATIM)
target_sources(hotline_model PRIVATE ${PROJECT_BINARY_DIR}/bundled_files.c)
