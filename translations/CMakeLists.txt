file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled} DEPENDS ${catalogue})
    list(APPEND compiledCatalogues ${compiled})
endforeach()
add_library(nrun_translations OBJECT)
target_link_libraries(nrun_translations PUBLIC Qt6::Core)
qt_add_resources(nrun_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiledCatalogues})

add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none
            -tr-function-alias QT_TR_N_NOOP+=plural -I . app core ui -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
