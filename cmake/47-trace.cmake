# What `trace` needs beside the library: QEMU's plugin, and the guest's init, which has no libraries to load.
file(GLOB plugin_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/evidence/trace/plugin/*.c)
add_library(hotline-tracer MODULE ${plugin_sources} evidence/trace/instruction.c)
hotline_without_sanitizers(hotline-tracer)
target_link_libraries(hotline-tracer PRIVATE PkgConfig::CAPSTONE PkgConfig::GLIB)

file(GLOB guest_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/evidence/trace/guest/*.c)
add_executable(hotline-guest ${guest_sources})
hotline_without_sanitizers(hotline-guest)
target_link_options(hotline-guest PRIVATE -static)

add_dependencies(hotline hotline-tracer hotline-guest)
install(TARGETS hotline-tracer hotline-guest
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/hotline)

# What `scripts/run` and the tests trace.
foreach(name example-server example-server-patched)
  add_executable(${name} examples/server.c)
  target_compile_options(${name} PRIVATE -g -O1)
  hotline_without_sanitizers(${name})
endforeach()
target_compile_definitions(example-server-patched PRIVATE PATCHED)
