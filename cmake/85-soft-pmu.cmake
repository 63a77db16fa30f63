# A PMU made of software events, and a process to count with it, for tests/calibrate/counters_test.sh.
if(NOT HOTLINE_TESTS)
  return()
endif()
add_library(soft-pmu MODULE tests/calibrate/pmu/soft_pmu.c)
add_executable(subject tests/calibrate/pmu/subject.c)
foreach(target soft-pmu subject)
  hotline_without_sanitizers(${target})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()
