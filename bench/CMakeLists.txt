# Built only on request, by scripts/bench.
foreach(name measure parse_only crowded_archive)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.c)
endforeach()
target_link_libraries(measure PRIVATE xocert_posix)
target_link_libraries(parse_only PRIVATE xocert::cjson xocert_posix)
target_link_libraries(crowded_archive PRIVATE xocert_parts)
add_custom_target(bench_tools DEPENDS measure parse_only crowded_archive)
