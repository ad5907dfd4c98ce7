# One library for each folder, which may use only the libraries before it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(pencil_${name} STATIC ${sources})
    target_link_libraries(pencil_${name} PUBLIC ${ARGN})
endfunction()

add_library(pencil_core INTERFACE)
target_include_directories(pencil_core INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

add_layer(battleship pencil_core)
add_layer(hangman pencil_core Qt6::Core)
add_layer(validation pencil_battleship pencil_hangman)
add_layer(storage pencil_validation pencil_words)
add_layer(net pencil_core Qt6::Network)
add_layer(match pencil_storage pencil_net Qt6::Concurrent)
add_layer(tool pencil_match)
set_target_properties(pencil_battleship pencil_hangman pencil_validation pencil_tool PROPERTIES AUTOMOC OFF)

add_executable(pencilgames-tool tool/main.cpp)
target_link_libraries(pencilgames-tool PRIVATE pencil_tool)
