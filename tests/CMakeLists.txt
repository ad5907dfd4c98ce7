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

add_library(test_support STATIC support/suites.cpp support/play.cpp support/officefiles.cpp support/school.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC pencil_play pencil_tool Qt6::Test)
add_library(test_rig STATIC support/rig.cpp support/scenes.cpp support/teacherscenes.cpp)
target_link_libraries(test_rig PUBLIC test_support pencil_app)

add_suites(test-models test_support models battleship words hangman spelling grids wordships classroom validation lists storage net play tool)
file(GLOB_RECURSE fixtures CONFIGURE_DEPENDS fixtures/*)
qt_add_resources(test-models fixtures PREFIX / BASE . FILES ${fixtures} OPTIONS --no-compress)
add_suites(test-widgets test_rig widgets app)
if(IS_DIRECTORY /dev/shm)
    # These stage whole classes hundreds of times, and would spend most of their time waiting for the disk.
    set_tests_properties(look monkey simulation PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()
# Qt Test ends a function after five minutes, which these can take on a busy computer.
set_property(TEST look monkey APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)

add_executable(pencilgames-render render/main.cpp)
target_link_libraries(pencilgames-render PRIVATE test_rig)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    sources_in(bench bench)
    add_executable(pencilgames-bench ${bench})
    target_link_libraries(pencilgames-bench PRIVATE test_rig)
    add_executable(empty-window bench/baseline/main.cpp)
    target_link_libraries(empty-window PRIVATE Qt6::Widgets)
    add_library(first-paint MODULE bench/firstpaint/plugin.cpp)
    target_link_libraries(first-paint PRIVATE Qt6::Widgets)
    set_target_properties(first-paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

    foreach(way mouse keyboard)
        add_test(NAME desktop-${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/desktop/run"
            /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/desktop/play.py" ${way} $<TARGET_FILE:pencilgames>)
    endforeach()
    set_tests_properties(desktop-mouse desktop-keyboard PROPERTIES RESOURCE_LOCK display)
    add_test(NAME chosen-words COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/resources/levels/check.py")
    add_test(NAME commands COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/app/commands.sh" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()

# Always compiled, so that it is linted and cannot rot; linked only with libFuzzer.
add_library(fuzz_targets OBJECT fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support)
if(PENCILGAMES_FUZZ)
    add_executable(pencilgames-fuzz)
    target_link_libraries(pencilgames-fuzz PRIVATE fuzz_targets)
    target_link_options(pencilgames-fuzz PRIVATE -fsanitize=fuzzer)
endif()
