cmake_minimum_required(VERSION 3.22)
project(pencilgames VERSION 0.3.0 DESCRIPTION "Battleship and Hangman" LANGUAGES CXX)

option(PENCILGAMES_WERROR "Treat compiler warnings as errors" OFF)
option(PENCILGAMES_SOUND "Build the sound module where it can be built" ON)
option(PENCILGAMES_SPEECH "Build the speech module where Qt TextToSpeech is found (needs Flite)" ON)
option(PENCILGAMES_FUZZ "Build the libFuzzer target (needs clang)" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Qt's headers cost more to compile and lint than the code that uses them, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
set(CMAKE_AUTOMOC ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network PrintSupport Widgets)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus Multimedia TextToSpeech)
# The system's own Python, which has the packages that ./dev installs.
set(Python3_ROOT_DIR /usr CACHE PATH "Where Python is")
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Without fused multiply-add, a seed gives the same game on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off $<$<BOOL:${PENCILGAMES_WERROR}>:-Werror>
                    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
# Without QT_NO_DEBUG, Qt 6.4 asserts when the context of a future is gone, where it should drop the answer.
add_compile_definitions(QT_NO_KEYWORDS QT_NO_DEBUG PENCILGAMES_VERSION="${PROJECT_VERSION}")

# The credits and licences of the data and libraries that are compiled in.
file(GLOB notices CONFIGURE_DEPENDS resources/*/*-NOTICE.txt)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
