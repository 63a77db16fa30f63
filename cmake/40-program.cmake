# The program.
file(GLOB cli_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/*.c ${PROJECT_SOURCE_DIR}/cli/commands/*.c)
add_executable(hotline ${cli_sources})
target_link_libraries(hotline PRIVATE hotline_report)
target_link_options(hotline PRIVATE -no-pie -Wl,--unresolved-symbols=ignore-all)
install(TARGETS hotline RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
