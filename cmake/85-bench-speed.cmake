# The programs behind scripts/bench.
if(NOT HOTLINE_SIMGRID)
  return()
endif()
add_executable(bench-engine EXCLUDE_FROM_ALL tests/bench/speed/engine.c)
target_link_libraries(bench-engine PRIVATE hotline_study)
add_dependencies(bench-engine hotline-worker)

add_executable(bench-actors EXCLUDE_FROM_ALL tests/bench/speed/actors.c)
target_link_libraries(bench-actors PRIVATE PkgConfig::SIMGRID PkgConfig::GSL)
target_compile_options(bench-actors PRIVATE -Wno-strict-prototypes)
