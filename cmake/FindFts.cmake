# Defines xocert::fts if fts is there. Most C libraries have it, but with musl it is a library of its
# own.
include(CheckFunctionExists)
check_function_exists(fts_open XOCERT_LIBC_HAS_FTS)
if(XOCERT_LIBC_HAS_FTS)
  add_library(xocert::fts INTERFACE IMPORTED)
  return()
endif()

find_path(XOCERT_FTS_INCLUDE_DIR fts.h)
find_library(XOCERT_FTS_LIBRARY fts)
if(XOCERT_FTS_INCLUDE_DIR AND XOCERT_FTS_LIBRARY)
  add_library(xocert::fts UNKNOWN IMPORTED)
  set_target_properties(xocert::fts PROPERTIES
                        IMPORTED_LOCATION ${XOCERT_FTS_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${XOCERT_FTS_INCLUDE_DIR})
endif()
