# shellcheck shell=bash
# An outside program can use the library in each documented way.

ANSWER='5x5, 4 in a row: O wins on move 16'

install_here() { expect 0 ... '' cmake --install "$BUILD" --prefix "$PWD/p"; }

expect_consumer_to_work() {
    expect 0 ... ... cmake -S "$SOURCE/tests/consumer" -B b -DCMAKE_RULE_MESSAGES=OFF "$@"
    expect 0 ... '' cmake --build b -j 4 --target consumer
    expect 0 "$ANSWER" '' b/consumer
}

test_the_programs_manual_and_schema_are_installed() {
    install_here
    p/bin/xocert generate 5 4 16 | expect 0 "$ANSWER" '' p/bin/xocert-verify
    expect 0 ... '' ls p/share/man/man1/xocert.1 p/share/xocert/certificate.schema.json
}

test_find_package_finds_the_library() {
    install_here
    expect_consumer_to_work -DCMAKE_PREFIX_PATH="$PWD/p" \
        -DCMAKE_C_FLAGS="$(cmake_setting CMAKE_C_FLAGS)"
    readelf -d b/consumer | expect 1 '' '' grep libxocert
    expect 0 ... '' cmake --build b --target shared_consumer
    expect 0 "$ANSWER" '' b/shared_consumer
    expect 0 libxocert.so.1 '' readelf -d b/shared_consumer
}

test_the_shared_library_shows_only_the_public_functions() {
    grep -o 'xo_[a-z_]*(' "$SOURCE/include/xocert/xocert.h" | tr -d '(' | sort -u >public
    nm -D --defined-only "$BUILD/libxocert.so.1" | awk '{ print $3 }' | sort |
        expect 0 '' '' diff public -
}

test_the_manuals_python_example_works() {
    install_here
    # shellcheck disable=SC2016
    sed -n '/^```python/,/^```$/{/^```/!p;}' "$SOURCE/docs/install.md" >example.py
    library=$(find "$PWD/p" -name libxocert.so.1)
    # In a build under AddressSanitizer, its run-time library has to be loaded first.
    sanitizer=$(ldd "$library" | awk '/libasan/ { print $3 }')
    expect 0 "b'X'" '' env LD_LIBRARY_PATH="${library%/*}" LD_PRELOAD="$sanitizer" \
        ASAN_OPTIONS=detect_leaks=0 python3 example.py
}

test_pkg_config_finds_the_library() {
    install_here
    folder=$(dirname "$(find p -name xocert.pc)")
    library=$(PKG_CONFIG_PATH=$folder pkg-config --cflags --libs xocert)
    read -ra flags <<<"$(cmake_setting CMAKE_C_FLAGS) $library"
    expect 0 '' '' cc "$SOURCE/tests/consumer/main.c" "${flags[@]}"
    expect 0 "$ANSWER" '' ./a.out
    readelf -d a.out | expect 1 '' '' grep libxocert
}

# From a repository of the working tree, so that uncommitted changes are what is tested. The parent
# project starts with the lines of parent.cmake.
expect_subproject_to_work() {
    git init -q -b main r
    cp -R "$SOURCE"/{CMakeLists.txt,cmake,include,src} r
    git -C r add .
    git -C r -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
        commit -qm test
    expect_consumer_to_work -DXOCERT_URL="file://$PWD/r" \
        -DCMAKE_PROJECT_consumer_INCLUDE="$PWD/parent.cmake" "$@"
}

slow_test_a_parent_may_have_a_unity_build_our_header_names_and_no_zlib() {
    mkdir headers
    for name in assets.h $(find "$SOURCE/src" -name '*.h' -printf '%f\n'); do
        echo '#error this header belongs to the parent' >"headers/$name"
    done
    echo "include_directories($PWD/headers)" >parent.cmake
    expect_subproject_to_work -DCMAKE_UNITY_BUILD=ON -DCMAKE_DISABLE_FIND_PACKAGE_ZLIB=ON
    expect 0 ... '' cmake --build b -j 4 --target all xocert_render
    expect 0 ... '' cmake --install b --prefix "$PWD/p"
    expect 0 '' '' test ! -e p -a ! -e b/_deps/xocert-build/xocert
}

# Laid out as cJSON's source is. It hands the work to the system's cJSON, and says that it did.
write_parents_cjson() {
    mkdir json
    cp "$(cmake_setting XOCERT_CJSON_INCLUDE_DIR)/cjson/cJSON.h" json/system.h
    printf '%s\n' '#define cJSON_ParseWithLength parse' '#include "system.h"' >json/cJSON.h
    cat >json/cJSON.c <<'END'
#include <stdio.h>
#include "system.h"
cJSON *parse(const char *text, size_t length)
{
    fputs("parsed by the parent\n", stdout);
    return cJSON_ParseWithLength(text, length);
}
END
    printf '%s\n' 'add_library(cjson STATIC cJSON.c)' \
        "target_link_libraries(cjson $(cmake_setting XOCERT_CJSON_LIBRARY))" >json/CMakeLists.txt
    echo "add_subdirectory($PWD/json json)" >parent.cmake
}

slow_test_a_parents_own_cjson_is_used() {
    write_parents_cjson
    expect_subproject_to_work -DXOCERT_INSTALL=ON
    expect 0 'parsed by the parent' '' b/consumer
    expect 0 ... '' cmake --build b --target shared_consumer
    expect 0 'parsed by the parent' '' b/shared_consumer
    expect 1 '' '' grep XOCERT_CJSON b/CMakeCache.txt
}
