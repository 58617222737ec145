file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nrun_core STATIC ${sources})
target_include_directories(nrun_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(nrun_core SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
# Qt Core and Network are the only Qt here: the link line keeps the core free of GUI code.
target_link_libraries(nrun_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Network Boost::headers OpenSSL::Crypto simdjson::simdjson Threads::Threads
            ZLIB::ZLIB PkgConfig::archive PkgConfig::re2 PkgConfig::sqlite PkgConfig::xxhash PkgConfig::zstd)
target_compile_definitions(nrun_core PRIVATE VALIJSON_USE_EXCEPTIONS=1 XXH_INLINE_ALL ZLIB_CONST)
target_precompile_headers(nrun_core PRIVATE <QCoreApplication> <QHash> <QStringList> <algorithm> <map> <ranges>
    <span> <unordered_map> <nlohmann/json.hpp>)

# Every file in import/tools reads one other tool's files.
file(GLOB tools CONFIGURE_DEPENDS import/tools/*.cpp)
list(TRANSFORM tools REPLACE "^.*/([^/]+)\\.cpp$" "NRUN_TOOL(\\1)\n")
string(JOIN "" toolList ${tools})
file(CONFIGURE OUTPUT generated/ToolList.inc CONTENT "${toolList}")
target_include_directories(nrun_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
