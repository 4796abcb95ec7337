# Puts the page's fixed parts into the program.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/Embed.cmake")
embed_file(viewer_style page/viewer.css)
embed_file(page_style page/style.css)
embed_file(page_controls page/controls.html)
embed_file(page_keys page/keys.html)

# One script, in which each file uses only those before it.
foreach(name game position closeup controls address)
  file(READ "${folder_of_script}/page/${name}.js" text)
  string(APPEND page_script "${text}")
endforeach()
embed(page_script)
embed_finish()
