# tests/AREA/NAME_test.c is a cmocka program and tests/AREA/NAME_test.sh a shell test; both are called
# AREA/NAME. A name that ends in _slow is labelled, so that the sanitizer run can leave it out.
if(NOT HOTLINE_TESTS)
  return()
endif()
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
if(NOT HOTLINE_TESTED) # a cross-build gives a script that runs it under an emulator
  set(HOTLINE_TESTED ${PROJECT_BINARY_DIR}/hotline)
endif()

file(GLOB support CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/support/*.c)
add_library(hotline_test_support STATIC ${support} ${api_sources})
target_link_libraries(hotline_test_support PUBLIC hotline_report PkgConfig::CMOCKA)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests
     ${PROJECT_SOURCE_DIR}/tests/*_test.c ${PROJECT_SOURCE_DIR}/tests/*_test.sh)
foreach(file ${tests})
  string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE "/" "_" target "test_${name}")
    add_executable(${target} tests/${file})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${target} PRIVATE hotline_test_support)
    add_test(NAME ${name} COMMAND ${target})
  else()
    add_test(NAME ${name} COMMAND bash ${PROJECT_SOURCE_DIR}/tests/${file})
  endif()
  set(environment HOTLINE=${HOTLINE_TESTED} HOTLINE_WORKER=${PROJECT_BINARY_DIR}/hotline-worker
      HOTLINE_BUILD=${PROJECT_BINARY_DIR} HOTLINE_SANITIZE=$<BOOL:${HOTLINE_SANITIZE}>
      HOTLINE_SIMGRID=$<BOOL:${HOTLINE_SIMGRID}>)
  set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} SKIP_RETURN_CODE 77
                       TIMEOUT 900 ENVIRONMENT "${environment}")
  # These score whole sets of cases. With them, scripts/test would take over five minutes.
  if(name MATCHES "^(validate/(benchmarks|studies|traces)|infer/fit/.*)_slow$")
    set_tests_properties(${name} PROPERTIES LABELS "slow;accuracy")
  elseif(name MATCHES "_slow$")
    set_tests_properties(${name} PROPERTIES LABELS slow)
  endif()
endforeach()
