# libhotline, its header, and the files by which pkg-config and CMake find them.
file(GLOB api_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/api/*.c)
set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
add_library(hotline_library SHARED ${api_sources})
target_link_libraries(hotline_library PRIVATE hotline_infer)
target_link_options(hotline_library PRIVATE LINKER:--version-script=${exports} LINKER:--as-needed)
target_include_directories(hotline_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(hotline_library PROPERTIES OUTPUT_NAME hotline EXPORT_NAME hotline LINK_DEPENDS ${exports}
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hotline)
install(TARGETS hotline_library EXPORT hotline LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/hotline DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT hotline NAMESPACE hotline:: FILE hotlineConfig.cmake DESTINATION ${package_folder})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/version.cmake RENAME hotlineConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/hotline.pc.in hotline.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hotline.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The example is built here too, so that warnings and static analysis reach it.
add_executable(gains examples/gains.c)
target_link_libraries(gains PRIVATE hotline_library)
