cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(XOCERT_URL)
  include(FetchContent)
  FetchContent_Declare(xocert GIT_REPOSITORY ${XOCERT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(xocert)
else()
  find_package(xocert 1.0 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE xocert::xocert)
