# The program, and the man page, completion and schemas that are made from its tables.
file(GLOB cli_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/*.c ${PROJECT_SOURCE_DIR}/cli/commands/*.c)
list(REMOVE_ITEM cli_sources ${PROJECT_SOURCE_DIR}/cli/main.c)
add_library(hotline_cli OBJECT ${cli_sources})
target_link_libraries(hotline_cli PUBLIC hotline_report)

add_executable(hotline cli/main.c)
target_link_libraries(hotline PRIVATE hotline_cli)
install(TARGETS hotline RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

if(CMAKE_CROSSCOMPILING)
  return()
endif()
add_executable(hotline-manual cli/manual/main.c cli/manual/man_page.c cli/manual/completion.c)
target_link_libraries(hotline-manual PRIVATE hotline_cli)

set(schemas ${PROJECT_BINARY_DIR}/scenario.schema.json ${PROJECT_BINARY_DIR}/machine.schema.json)
add_custom_command(OUTPUT hotline.1 hotline.bash ${schemas}
                   COMMAND hotline-manual hotline.1 hotline.bash
                   COMMAND hotline schema scenario -o scenario.schema.json
                   COMMAND hotline schema machine -o machine.schema.json
                   DEPENDS hotline hotline-manual
                   COMMENT "Writing the man page, completion and schemas")
add_custom_target(manual ALL DEPENDS hotline.1)
install(FILES ${PROJECT_BINARY_DIR}/hotline.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/hotline.bash RENAME hotline
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${schemas} DESTINATION ${CMAKE_INSTALL_DATADIR}/hotline)
