# Each folder of src/ is a library, called a part. A part sees its own headers and those of the parts
# that it names, and nothing that they see. A path with .. or a hand-written prototype gets round that,
# so tests/check_parts.py compares the built libraries with the same table.

# POSIX, for the parts that use files, processes or iconv. The others are ISO C.
add_library(xocert_posix INTERFACE)
target_compile_definitions(xocert_posix INTERFACE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)

# Every part with all its headers, for the tests.
add_library(xocert_parts INTERFACE)
target_link_libraries(xocert_parts INTERFACE xocert_posix)

# What each part may use, for a test to compare with docs/architecture.md.
file(WRITE ${PROJECT_BINARY_DIR}/parts.txt "")

function(xocert_target_of variable folder)
  string(MAKE_C_IDENTIFIER xocert_${folder} target)
  set(${variable} ${target} PARENT_SCOPE)
endfunction()

# `how` is GLOB or GLOB_RECURSE. A pattern that matches nothing is an error, since its files have moved.
function(xocert_find_files variable how pattern)
  file(${how} found CONFIGURE_DEPENDS ${pattern})
  if(NOT found)
    message(FATAL_ERROR "no file matches src/${pattern}")
  endif()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Shows a target the headers of these folders. common/ includes the claim types and the report type.
# They go before a parent project's folders, which may have a buffer.h of their own.
function(xocert_show target)
  set(folders ${ARGN})
  if("common" IN_LIST folders)
    list(APPEND folders common/claims ../include)
  endif()
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/src/)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL INTERFACE_LIBRARY)
    target_include_directories(${target} INTERFACE ${folders})
  else()
    target_include_directories(${target} BEFORE PRIVATE ${folders})
  endif()
endfunction()

# Links a part with others, and shows it none of their headers.
function(xocert_link folder)
  xocert_target_of(target ${folder})
  foreach(other IN LISTS ARGN)
    xocert_target_of(library ${other})
    target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:${library}>)
  endforeach()
endfunction()

# xocert_part(FOLDER [RECURSE] [POSIX] [USES FOLDER...] [LINKS LIBRARY...])
function(xocert_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 part "RECURSE;POSIX" "" "USES;LINKS")
  xocert_target_of(target ${folder})
  if(part_RECURSE)
    xocert_find_files(sources GLOB_RECURSE ${folder}/*.c)
  else()
    xocert_find_files(sources GLOB ${folder}/*.c)
  endif()
  add_library(${target} STATIC ${sources})
  xocert_show(${target} ${folder} ${part_USES})
  xocert_link(${folder} ${part_USES})
  target_link_libraries(${target} PRIVATE ${part_LINKS} $<$<BOOL:${part_POSIX}>:xocert_posix>)
  list(JOIN part_USES " " uses)
  file(APPEND ${PROJECT_BINARY_DIR}/parts.txt "${folder}: ${uses}\n")
  xocert_show(xocert_parts ${folder})
  target_link_libraries(xocert_parts INTERFACE ${target})
endfunction()

# Gives a part the "assets.h" that its Assets.cmake makes from the part's own files, and from those
# that match the patterns.
function(xocert_embed folder)
  xocert_target_of(target ${folder})
  set(inputs)
  foreach(pattern ${folder}/* ../cmake/* ${ARGN})
    xocert_find_files(found GLOB_RECURSE ${pattern})
    list(APPEND inputs ${found})
  endforeach()
  set(assets ${CMAKE_CURRENT_BINARY_DIR}/${folder}/assets)
  add_custom_command(OUTPUT ${assets}.c ${assets}.h
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${assets}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/Assets.cmake
    DEPENDS ${inputs} VERBATIM)
  target_sources(${target} PRIVATE ${assets}.c ${assets}.h)
  target_include_directories(${target} BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder})
endfunction()
