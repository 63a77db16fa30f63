# libhotline-locks.so, which `record` preloads. A sanitizer's runtime must be loaded first, so the library and the
# programs that tests load it into have none.
function(hotline_without_sanitizers target)
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -fno-sanitize=all)
  target_link_libraries(${target} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endfunction()

file(GLOB preload_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/evidence/record/preload/*.c)
add_library(hotline-locks MODULE ${preload_sources})
hotline_without_sanitizers(hotline-locks)
# Binding a symbol at its first use would be timed as part of some hold. Other libraries' constructors take locks,
# start threads and call dlerror(), so this one's runs first.
target_link_options(hotline-locks PRIVATE LINKER:-z,now LINKER:-z,initfirst)
# Its few files are one hot path.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(hotline-locks PRIVATE -flto)
  target_link_options(hotline-locks PRIVATE -flto)
endif()
add_dependencies(hotline hotline-locks)
install(TARGETS hotline-locks LIBRARY DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline)

if(HOTLINE_TESTS)
  foreach(name planted habits manners limits)
    add_executable(${name} tests/evidence/record/${name}.c)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_options(${name} PRIVATE -g)
    hotline_without_sanitizers(${name})
  endforeach()
  # Binding a symbol takes more of a stack than the library does, and would hide its share.
  target_link_options(manners PRIVATE LINKER:-z,now)
  foreach(name first_lock second_lock)
    add_library(${name} MODULE tests/evidence/record/plugin.c)
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_definitions(${name} PRIVATE LOCK_NAME=${name})
    hotline_without_sanitizers(${name})
  endforeach()
endif()
