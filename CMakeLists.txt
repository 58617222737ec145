cmake_minimum_required(VERSION 3.25)
project(nrun VERSION 0.1.0 DESCRIPTION "N-Run Distribution Explorer" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(NRUN_BUILD_WINDOW "Build nrun-explorer" ON)
option(NRUN_BUILD_TESTS "Build the tests and benchmarks" ON)
option(NRUN_BUILD_FUZZERS "Build the libFuzzer program (needs Clang)" OFF)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache serve precompiled headers, and another checkout's objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
if(HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

if(NOT MSVC)
    # A designated initialiser leaves out the members that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # GCC takes the sources of a batch for headers.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
add_compile_definitions(QT_NO_KEYWORDS NRUN_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)

add_subdirectory(core)
if(NRUN_BUILD_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(NRUN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
