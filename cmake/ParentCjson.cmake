# Fits xocert::cjson to a target cjson that a parent project builds from source.
get_target_property(cjson_is_installed cjson IMPORTED)
if(cjson_is_installed)
  return()
endif()

# cJSON's own target names no include folder, and its header moves into cjson/ only when it is
# installed. Ours comes last, in case the parent has that layout already.
get_target_property(cjson_folder cjson SOURCE_DIR)
file(CONFIGURE OUTPUT forwarding/cjson/cJSON.h CONTENT "#include <cJSON.h>\n")
target_include_directories(xocert::cjson INTERFACE
                           $<TARGET_PROPERTY:cjson,INTERFACE_INCLUDE_DIRECTORIES> ${cjson_folder}
                           ${PROJECT_BINARY_DIR}/forwarding)

# A static cJSON becomes part of our shared library.
get_target_property(cjson_target cjson ALIASED_TARGET)
if(NOT cjson_target)
  set(cjson_target cjson)
endif()
set_target_properties(${cjson_target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
