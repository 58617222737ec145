file(GLOB cliSources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(nrun ${cliSources})
target_link_libraries(nrun PRIVATE nrun_core nrun_translations)
target_precompile_headers(nrun PRIVATE <QCoreApplication> <QCommandLineParser> <functional> <map> <span>)

if(NRUN_BUILD_WINDOW)
    add_executable(nrun-explorer explorer/main.cpp)
    target_link_libraries(nrun-explorer PRIVATE nrun_ui nrun_translations)
endif()
