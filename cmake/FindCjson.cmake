# Defines xocert::cjson if cJSON is there. Not every distribution ships cJSON's own CMake files, so
# this looks for the library itself. The installed package uses this file too.
find_path(XOCERT_CJSON_INCLUDE_DIR cjson/cJSON.h)
find_library(XOCERT_CJSON_LIBRARY cjson)
if(XOCERT_CJSON_INCLUDE_DIR AND XOCERT_CJSON_LIBRARY AND NOT TARGET xocert::cjson)
  add_library(xocert::cjson UNKNOWN IMPORTED)
  set_target_properties(xocert::cjson PROPERTIES
                        IMPORTED_LOCATION ${XOCERT_CJSON_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${XOCERT_CJSON_INCLUDE_DIR})
endif()
