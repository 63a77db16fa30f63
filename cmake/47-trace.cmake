# What `trace` needs beside the library: QEMU's plugin, and the guest's init, which has no libraries to load.
file(GLOB plugin_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/evidence/trace/plugin/*.c)
add_library(hotline-tracer MODULE ${plugin_sources} evidence/trace/instruction.c)
hotline_without_sanitizers(hotline-tracer)
target_link_libraries(hotline-tracer PRIVATE PkgConfig::CAPSTONE PkgConfig::GLIB)

file(GLOB guest_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/evidence/trace/guest/*.c)
add_executable(hotline-guest ${guest_sources})
hotline_without_sanitizers(hotline-guest)
target_link_options(hotline-guest PRIVATE -static)
set_target_properties(hotline-guest PROPERTIES OUTPUT_NAME hotline-guest-${CMAKE_SYSTEM_PROCESSOR})

add_dependencies(hotline hotline-tracer hotline-guest)
install(TARGETS hotline-tracer hotline-guest
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline)

# With a cross-compiler, the kernels of the other kind of processor can be traced too.
foreach(processor x86_64 aarch64)
  find_program(COMPILER_FOR_${processor} ${processor}-linux-gnu-gcc)
  if(COMPILER_FOR_${processor} AND NOT processor STREQUAL CMAKE_SYSTEM_PROCESSOR)
    file(GLOB guest_headers ${PROJECT_SOURCE_DIR}/evidence/trace/*.h ${PROJECT_SOURCE_DIR}/evidence/trace/guest/*.h)
    add_custom_command(OUTPUT hotline-guest-${processor} DEPENDS ${guest_sources} ${guest_headers} VERBATIM
      COMMAND ${COMPILER_FOR_${processor}} -O2 -s -static -D_GNU_SOURCE -I${PROJECT_SOURCE_DIR} ${guest_sources}
              -o hotline-guest-${processor})
    add_custom_target(hotline-cross-guest DEPENDS hotline-guest-${processor})
    add_dependencies(hotline hotline-cross-guest)
    # Not as a program, which packaging would try to strip.
    install(FILES ${PROJECT_BINARY_DIR}/hotline-guest-${processor} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline)
  endif()
endforeach()

# What `scripts/run` and the tests trace.
foreach(name example-server example-server-patched)
  add_executable(${name} examples/server.c)
  target_compile_options(${name} PRIVATE -g -O1)
  hotline_without_sanitizers(${name})
endforeach()
target_compile_definitions(example-server-patched PRIVATE PATCHED)
add_executable(example-calls examples/calls.c)
target_compile_options(example-calls PRIVATE -g -O1)
hotline_without_sanitizers(example-calls)
