# Puts the page's style sheet and script into the program.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/Embed.cmake")
embed_file(page_style page.css)
embed_file(page_script page.js)
embed_finish()
