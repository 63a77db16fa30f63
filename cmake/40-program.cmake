# The program, and the man page, completion and schemas that are made from its tables.
file(GLOB cli_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/*.c ${PROJECT_SOURCE_DIR}/cli/commands/*.c)
list(REMOVE_ITEM cli_sources ${PROJECT_SOURCE_DIR}/cli/main.c)
add_library(hotline_cli OBJECT ${cli_sources})
target_link_libraries(hotline_cli PUBLIC hotline_report)
target_link_options(hotline_cli PUBLIC -no-pie -Wl,--unresolved-symbols=ignore-all)

add_executable(hotline cli/main.c)
target_link_libraries(hotline PRIVATE hotline_cli)
install(TARGETS hotline RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
