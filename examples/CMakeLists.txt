# A project of its own, built against the installed library.
cmake_minimum_required(VERSION 3.18)
project(gains LANGUAGES C)

find_package(hotline 1 REQUIRED)
add_executable(gains gains.c)
target_link_libraries(gains PRIVATE hotline::hotline)
