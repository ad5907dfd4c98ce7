#pragma once

#include "play/hangman/roundrecord.h"
#include "storage/listlibrary.h"

#include <QComboBox>

namespace widgets {

/// Picks a word list: people's own first, then the built-in ones with those of the interface's language ahead. A year
/// of the scheme is one entry, with its weeks in a second box.
class ListBox : public QWidget {
    Q_OBJECT

public:
    explicit ListBox(QWidget *parent);

    void fill(const storage::ListLibrary &library, const QString &language, const words::ListSummary &chosen);
    /// It then has the lists of later weeks too.
    void setForTeacher() { m_isForTeacher = true; }
    /// For where they are cards. A dictionary then stands for the themes of its language too.
    void leaveOutThemes() { m_hasThemes = false; }
    void choose(const QString &id);
    void setSpokenName(const QString &name) { m_lists->setAccessibleName(name); }
    /// Its id and title.
    words::ListSummary chosen() const;
    bool hasLevels() const { return words::isDictionary(chosen().id); }
    void writeTo(play::HangmanSetup &setup) const;

Q_SIGNALS:
    void changed();

private:
    void fillWeeks(const QString &chosenId);

    bool m_isForTeacher = false;
    bool m_hasThemes = true;
    std::vector<words::ListSummary> m_offered;
    QComboBox *m_lists = new QComboBox(this);
    QComboBox *m_weeks = new QComboBox(this);
};

} // namespace widgets
