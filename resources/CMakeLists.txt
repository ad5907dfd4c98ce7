set(WORDNET_DIR "/usr/share/wordnet" CACHE PATH "The folder with WordNet's data.noun and its other database files")
if(NOT EXISTS "${WORDNET_DIR}/data.noun")
    message(FATAL_ERROR "WordNet, which supplies the dictionary's meanings, is not in ${WORDNET_DIR}. "
                        "Install Debian's wordnet-base, or pass -DWORDNET_DIR=<folder with data.noun>.")
endif()

set(dictionary "${CMAKE_CURRENT_BINARY_DIR}/words/en/dictionary.tsv")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/words/en")
file(GLOB dictionary_sources CONFIGURE_DEPENDS dictionary/*.py dictionary/words.tsv dictionary/data/*)
add_custom_command(OUTPUT "${dictionary}"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/dictionary/join_meanings.py" "${WORDNET_DIR}" "${dictionary}"
    DEPENDS ${dictionary_sources} VERBATIM)

# Uncompressed, so that only the lists that are played are ever read into memory.
file(GLOB themed_lists CONFIGURE_DEPENDS words/*/*.tsv)
add_library(pencil_words STATIC)
target_link_libraries(pencil_words PRIVATE Qt6::Core)
qt_add_resources(pencil_words themed_lists PREFIX / BASE . FILES ${themed_lists} OPTIONS --no-compress)
qt_add_resources(pencil_words dictionary PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${dictionary}" OPTIONS --no-compress)
