cmake_minimum_required(VERSION 3.21)
project(xocert VERSION 1.2.0 LANGUAGES C
        DESCRIPTION "Certified answers about K-in-a-row games")

option(XOCERT_WERROR "Treat warnings as errors" OFF)
option(XOCERT_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, which need Check" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_UNITY_BUILD OFF) # whatever a parent project says: our files reuse static names
add_compile_definitions(XO_VERSION="${PROJECT_VERSION}")
# Without these, a 32-bit glibc can't even look at a file of 2 GiB, or at one dated after 2038.
add_compile_definitions(_FILE_OFFSET_BITS=64 _TIME_BITS=64)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla -Wundef
                      -Wcast-qual -Wstrict-prototypes -Wmissing-prototypes
                      -Werror=implicit-function-declaration -Werror=switch -Werror=switch-enum
                      -Werror=missing-field-initializers $<$<BOOL:${XOCERT_WERROR}>:-Werror>)
endif()

# Many Intel processors are slow at a jump that crosses a 32-byte boundary. Without this, the speed
# of `verify` changes by several percent with wherever the linker happens to put its loops.
include(CheckCCompilerFlag)
check_c_compiler_flag(-Wa,-mbranches-within-32B-boundaries XOCERT_CAN_ALIGN_JUMPS)
if(XOCERT_CAN_ALIGN_JUMPS)
  add_compile_options(-Wa,-mbranches-within-32B-boundaries)
endif()

include(cmake/FindCjson.cmake)
if(NOT TARGET xocert::cjson)
  message(FATAL_ERROR "cJSON was not found: install libcjson-dev (Debian, Ubuntu) or cjson")
endif()
if(TARGET cjson)
  include(cmake/ParentCjson.cmake)
endif()

add_subdirectory(src)
if(XOCERT_INSTALL)
  include(cmake/Install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
