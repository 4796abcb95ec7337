# Built only on request, by scripts/bench.
foreach(name measure parse_only)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.c)
endforeach()
target_link_libraries(measure PRIVATE xocert_posix)
target_link_libraries(parse_only PRIVATE xocert::cjson)
add_custom_target(bench_tools DEPENDS measure parse_only)
