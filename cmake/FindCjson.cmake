# Defines xocert::cjson if cJSON is there. The installed package uses this file too.
if(TARGET xocert::cjson)
  return()
endif()

# cJSON's own CMake files call it cjson. A program that has that one must not get a second copy.
if(TARGET cjson)
  add_library(xocert::cjson INTERFACE IMPORTED)
  target_link_libraries(xocert::cjson INTERFACE cjson)
  return()
endif()

# Not every distribution ships those files, so this looks for the library itself.
find_path(XOCERT_CJSON_INCLUDE_DIR cjson/cJSON.h)
find_library(XOCERT_CJSON_LIBRARY cjson)
if(XOCERT_CJSON_INCLUDE_DIR AND XOCERT_CJSON_LIBRARY)
  add_library(xocert::cjson UNKNOWN IMPORTED)
  set_target_properties(xocert::cjson PROPERTIES
                        IMPORTED_LOCATION ${XOCERT_CJSON_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${XOCERT_CJSON_INCLUDE_DIR})
endif()
