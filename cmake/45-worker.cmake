# hotline-worker, the only program that links SimGrid.
set_property(SOURCE study/workers/worker_path.c APPEND PROPERTY COMPILE_DEFINITIONS
             HOTLINE_LIBEXEC="${CMAKE_INSTALL_FULL_LIBEXECDIR}")
if(NOT HOTLINE_SIMGRID)
  return()
endif()

pkg_check_modules(SIMGRID IMPORTED_TARGET simgrid>=3.32)
if(NOT SIMGRID_FOUND)
  message(FATAL_ERROR "SimGrid 3.32 or later was not found. Install libsimgrid-dev, or do without links "
                      "and platforms: -DHOTLINE_SIMGRID=OFF")
endif()

file(GLOB worker_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sim/worker/*.c)
add_executable(hotline-worker ${worker_sources})
target_link_libraries(hotline-worker PRIVATE hotline_sim PkgConfig::SIMGRID)
# SimGrid's C headers declare functions with empty parentheses.
target_compile_options(hotline-worker PRIVATE -Wno-strict-prototypes)
add_dependencies(hotline hotline-worker)
install(TARGETS hotline-worker RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline)
