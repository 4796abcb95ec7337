# The end of a packaged checker, for each protocol.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/JoinSources.cmake")

file(GLOB protocols "${SOURCES}/contest/checker/protocols/*.c")
foreach(path IN LISTS protocols)
  get_filename_component(protocol "${path}" NAME_WE)
  embed_protocol(${protocol})
endforeach()
embed_finish()
