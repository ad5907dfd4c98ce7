find_package(Qt6 REQUIRED COMPONENTS Test)

function(sources_in variable)
    list(TRANSFORM ARGN APPEND "/*.cpp")
    file(GLOB found CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# One program holds many suites, since linking each on its own is slow. A file NAMEtest.cpp is the suite NAME.
function(add_suites program library)
    sources_in(sources ${ARGN})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${library})
    list(FILTER sources INCLUDE REGEX "test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/(.*)test\\.cpp" "\\1" suite "${source}")
        add_test(NAME ${suite} COMMAND ${program} ${suite})
    endforeach()
endfunction()

add_library(test_support STATIC support/suites.cpp support/play.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC pencil_tool Qt6::Test)
add_library(test_rig STATIC support/rig.cpp support/scenes.cpp)
target_link_libraries(test_rig PUBLIC test_support pencil_widgets)


add_executable(pencilgames-render render/main.cpp)
target_link_libraries(pencilgames-render PRIVATE test_rig)

