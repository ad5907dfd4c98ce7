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
add_library(pencil_wordlists STATIC)
target_link_libraries(pencil_wordlists PRIVATE Qt6::Core)
qt_add_resources(pencil_wordlists themed_lists PREFIX / BASE . FILES ${themed_lists} OPTIONS --no-compress)
qt_add_resources(pencil_wordlists dictionary PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${dictionary}" OPTIONS --no-compress)

set(chosen en/chosen en/sayings de/dictionary es/dictionary fr/dictionary it/dictionary)
list(TRANSFORM chosen REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/words/\\1.tsv")
file(GLOB_RECURSE chosen_sources CONFIGURE_DEPENDS levels/*.py levels/*.tsv)
add_custom_command(OUTPUT ${chosen}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/levels/join.py" "${CMAKE_CURRENT_BINARY_DIR}/words"
    DEPENDS ${chosen_sources} COMMENT "Joining the chosen words" VERBATIM)
qt_add_resources(pencil_wordlists chosen PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${chosen} OPTIONS --no-compress)

set(SCOWL_DIR "/usr/share/dict/scowl" CACHE PATH "The folder with SCOWL's word lists, against which typing errors are found")
set(lexicon "${CMAKE_CURRENT_BINARY_DIR}/lexicon/en.txt")
add_custom_command(OUTPUT "${lexicon}"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/dictionary/lexicon.py" "${SCOWL_DIR}" "${lexicon}"
    DEPENDS dictionary/lexicon.py VERBATIM)
qt_add_resources(pencil_wordlists lexicon PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${lexicon}" OPTIONS --no-compress)

set(CMUDICT "/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict" CACHE FILEPATH "CMUdict, which has the sounds of English words")
set(word_sounds "${CMAKE_CURRENT_BINARY_DIR}/lexicon/sounds.txt")
add_custom_command(OUTPUT "${word_sounds}"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/phonics/align.py" "${CMUDICT}" "${lexicon}" "${word_sounds}"
    DEPENDS phonics/align.py phonics/spellings.tsv dictionary/british.tsv "${lexicon}" VERBATIM)
qt_add_resources(pencil_wordlists word_sounds PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${word_sounds}" OPTIONS --no-compress)

foreach(year RANGE 1 6)
    foreach(week RANGE 101 130)
        string(SUBSTRING ${week} 1 2 week)
        list(APPEND weeks "${CMAKE_CURRENT_BINARY_DIR}/words/en/spelling-year-${year}-week-${week}.tsv")
    endforeach()
endforeach()
file(GLOB scheme_sources CONFIGURE_DEPENDS scheme/*)
add_custom_command(OUTPUT ${weeks}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/scheme/split.py" "${CMAKE_CURRENT_BINARY_DIR}/words/en"
    DEPENDS ${scheme_sources} COMMENT "Splitting the scheme into weeks" VERBATIM)
qt_add_resources(pencil_wordlists scheme PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${weeks} OPTIONS --no-compress)

qt_add_resources(pencil_wordlists irregular PREFIX /irregular BASE "${WORDNET_DIR}"
    FILES "${WORDNET_DIR}/noun.exc" "${WORDNET_DIR}/verb.exc" "${WORDNET_DIR}/adj.exc" OPTIONS --no-compress)

set(EMOJI_FONT "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf" CACHE FILEPATH "Noto Color Emoji, which has the words' pictures")
file(GLOB word_tables CONFIGURE_DEPENDS pictures/*.tsv forms/*.tsv dictionary/british.tsv lists/vocabulary.tsv
     dictionary/data/blocked.txt lists/rude.txt phonics/*.tsv)
qt_add_resources(pencil_wordlists word_tables PREFIX / BASE . FILES ${word_tables} OPTIONS --no-compress)
file(GLOB picture_tables CONFIGURE_DEPENDS pictures/*.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${picture_tables})
foreach(table IN LISTS picture_tables)
    file(STRINGS "${table}" rows ENCODING UTF-8)
    list(APPEND pictures ${rows})
endforeach()
list(TRANSFORM pictures REPLACE ".*\t(.*)" "${CMAKE_CURRENT_BINARY_DIR}/pictures/\\1.png")
list(REMOVE_DUPLICATES pictures)
add_custom_command(OUTPUT ${pictures}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/pictures/extract.py" "${EMOJI_FONT}" "${CMAKE_CURRENT_BINARY_DIR}/pictures"
    DEPENDS pictures/extract.py ${picture_tables} COMMENT "Extracting the words' pictures" VERBATIM)

add_subdirectory(encodings)
add_library(pencil_alphabets STATIC)
target_link_libraries(pencil_alphabets PRIVATE Qt6::Core)
qt_add_resources(pencil_alphabets alphabets PREFIX / BASE . FILES alphabets/alphabets.tsv OPTIONS --no-compress)

add_library(pencil_art STATIC)
target_link_libraries(pencil_art PRIVATE Qt6::Core)
file(GLOB icons CONFIGURE_DEPENDS icons/pencilgames-*.png)
qt_add_resources(pencil_art art PREFIX / BASE . FILES ${icons} ${notices} OPTIONS --no-compress)
qt_add_resources(pencil_art pictures PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures} OPTIONS --no-compress)

set(sounds miss hit sunk right wrong win lose)
list(TRANSFORM sounds REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/sounds/\\1.wav")
add_custom_command(OUTPUT ${sounds}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/sounds/synthesise.py" "${CMAKE_CURRENT_BINARY_DIR}/sounds"
    DEPENDS sounds/synthesise.py VERBATIM)
add_library(pencil_sounds STATIC)
target_link_libraries(pencil_sounds PRIVATE Qt6::Core)
qt_add_resources(pencil_sounds sounds PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${sounds} OPTIONS --no-compress)
