# ICU's shared libraries have a new name in each release of a distribution, so it is linked in.
find_library(ICU_I18N libicui18n.a REQUIRED)
find_library(ICU_COMMON libicuuc.a REQUIRED)
find_library(ICU_DATA libicudata.a REQUIRED)
# Qt may bring another ICU. The headers must be those of these libraries, and come first from a folder of their own.
file(REAL_PATH "${ICU_COMMON}" icu_library)
cmake_path(GET icu_library PARENT_PATH icu_libraries)
find_path(ICU_INCLUDE_DIR unicode/ucsdet.h HINTS "${icu_libraries}/../include" "${icu_libraries}/../../include"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY "${ICU_INCLUDE_DIR}/unicode" DESTINATION include)
file(STRINGS "${ICU_INCLUDE_DIR}/unicode/uvernum.h" icu_version REGEX "^#define U_ICU_VERSION_MAJOR_NUM")
string(REGEX MATCH "[0-9]+" icu_version "${icu_version}")

add_custom_command(OUTPUT icudata.cpp
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/trim_icu_data.sh" "${ICU_DATA}" ${icu_version} icudata.cpp
    DEPENDS trim_icu_data.sh "${ICU_DATA}" VERBATIM)
add_library(icu_data STATIC "${CMAKE_CURRENT_BINARY_DIR}/icudata.cpp")
set_target_properties(icu_data PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF CXX_VISIBILITY_PRESET hidden)

target_compile_options(icu_data PRIVATE -Wno-overlength-strings)

add_library(pencil_icu INTERFACE)
target_include_directories(pencil_icu SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(pencil_icu INTERFACE U_STATIC_IMPLEMENTATION)
target_link_libraries(pencil_icu INTERFACE "${ICU_I18N}" "${ICU_COMMON}" icu_data ${CMAKE_DL_LIBS})
if(NOT WIN32)
    # Qt must go on using the system's ICU, which has all its data.
    target_link_options(pencil_icu INTERFACE "LINKER:--exclude-libs,libicui18n.a:libicuuc.a:libicu_data.a")
endif()
