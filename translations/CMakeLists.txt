# Each pencilgames_CODE.ts here becomes a language of the interface.
find_program(LRELEASE lrelease HINTS "${QT_HOST_PATH}/lib/qt6/bin" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS pencilgames_*.ts)
set(compiled "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${output}" COMMAND "${LRELEASE}" -silent "${catalogue}" -qm "${output}" DEPENDS "${catalogue}" VERBATIM)
    list(APPEND compiled "${output}")
endforeach()

add_library(pencil_translations STATIC)
target_link_libraries(pencil_translations PRIVATE Qt6::Core)
qt_add_resources(pencil_translations translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled} OPTIONS --compress-algo zlib --threshold 0)
