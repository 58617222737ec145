find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Test code takes longer to optimise than to run.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp)
add_library(nrun_test_support STATIC ${supportSources})
target_link_libraries(nrun_test_support PUBLIC nrun_core Qt6::Network GTest::gmock PkgConfig::sqlite PkgConfig::archive ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(nrun_test_support PUBLIC NRUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE coreTests CONFIGURE_DEPENDS core/*.cpp)
add_executable(nrun-core-tests ${coreTests})
target_link_libraries(nrun-core-tests PRIVATE nrun_test_support rapidcheck)
target_precompile_headers(nrun-core-tests PRIVATE <gmock/gmock.h> <QtCore> <nlohmann/json.hpp> <random>)
add_dependencies(nrun-core-tests nrun nrun-explorer)
gtest_discover_tests(nrun-core-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS core)

file(GLOB windowTests CONFIGURE_DEPENDS ui/*.cpp)
add_executable(nrun-window-tests ${windowTests})
target_link_libraries(nrun-window-tests PRIVATE nrun_test_support nrun_ui Qt6::Test)
target_precompile_headers(nrun-window-tests PRIVATE <gmock/gmock.h> <QtWidgets> <QTest> <nlohmann/json.hpp>)
add_dependencies(nrun-window-tests nrun)
gtest_discover_tests(nrun-window-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS window)
