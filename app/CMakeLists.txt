file(GLOB cliSources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(nrun ${cliSources})
target_link_libraries(nrun PRIVATE nrun_core)
target_precompile_headers(nrun PRIVATE <QCoreApplication> <QCommandLineParser> <functional> <map> <span>)
