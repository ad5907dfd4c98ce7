#pragma once

#include "play/hangman/roundrecord.h"
#include "storage/listlibrary.h"

#include <QComboBox>

namespace widgets {

/// Picks a word list: people's own first, then the built-in ones with those of the interface's language ahead.
class ListBox : public QComboBox {
    Q_OBJECT
public:
    explicit ListBox(QWidget *parent);

    void fill(const storage::ListLibrary &library, const QString &language, const play::HangmanSetup &setup);
    bool hasLevels() const { return currentData() == words::dictionaryId; }
    void writeTo(play::HangmanSetup &setup) const;
};

} // namespace widgets
