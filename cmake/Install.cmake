include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS xocert_program xocert_verify_program)
install(TARGETS xocert EXPORT xocertTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
# With no libxocert.so beside it, so that -lxocert goes on meaning the static library.
install(TARGETS xocert_shared EXPORT xocertTargets LIBRARY NAMELINK_SKIP
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/xocert TYPE INCLUDE)
install(FILES docs/man/xocert.1 docs/man/xocert-verify.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES schema/certificate.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/xocert)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN man EXCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/xocert)
install(EXPORT xocertTargets NAMESPACE xocert:: DESTINATION ${package_dir})
write_basic_package_version_file(xocertConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/xocertConfig.cmake cmake/FindCjson.cmake
              ${PROJECT_BINARY_DIR}/xocertConfigVersion.cmake DESTINATION ${package_dir})

# Paths are relative to the .pc file, so that `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# Threads and iconv, where they are not in the C library.
get_target_property(pc_libraries xocert LINK_LIBRARIES)
list(REMOVE_ITEM pc_libraries xocert::cjson)
list(JOIN pc_libraries " " pc_libraries)
configure_file(cmake/xocert.pc.in xocert.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/xocert.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The xocert authors")
  set(CPACK_PACKAGE_DESCRIPTION "Generates games won on an exact move, or proofs that there is none,
and checks them with an independent verifier.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libcjson-dev)
  include(CPack)
endif()
