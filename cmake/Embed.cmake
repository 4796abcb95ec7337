# For `cmake -P` scripts that put text into the program. SOURCES is the src/ folder, and OUTPUT a path
# without its ending: embed_finish writes OUTPUT.c and OUTPUT.h.
get_filename_component(folder_of_script "${CMAKE_SCRIPT_MODE_FILE}" DIRECTORY)

# Declares xo_asset_NAME, a string with the text of the variable NAME.
function(embed name)
  string(HEX "${${name}}" hex)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${hex}")
  set_property(GLOBAL APPEND_STRING PROPERTY embedded_c "const char xo_asset_${name}[] = {\n${bytes}0};\n")
  set_property(GLOBAL APPEND_STRING PROPERTY embedded_h "extern const char xo_asset_${name}[];\n")
endfunction()

function(embed_file name path)
  file(READ "${folder_of_script}/${path}" ${name})
  embed(${name})
endfunction()

function(embed_finish)
  get_property(definitions GLOBAL PROPERTY embedded_c)
  get_property(declarations GLOBAL PROPERTY embedded_h)
  file(WRITE "${OUTPUT}.c" "${definitions}")
  file(WRITE "${OUTPUT}.h" "${declarations}")
endfunction()
