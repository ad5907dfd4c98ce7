#pragma once

#include "widgets/controls/cardgroup.h"
#include "widgets/hangman/listbox.h"

namespace widgets {

/// Which words to play with: pages of cards for a language's levels and themes, and a box for every other list.
class WordChoice : public QWidget {
    Q_OBJECT

public:
    explicit WordChoice(QWidget *parent);

    /// It follows the library from then on.
    void fill(const storage::ListLibrary &library, const QString &language, const play::HangmanSetup &chosen, int rows);
    void writeTo(play::HangmanSetup &setup) const;

private:
    void followBox();
    void offerLanguage(const QString &language);
    void turnTo(int page);
    int cardCount() const;

    QPushButton *m_earlier = new QPushButton(QStringLiteral("‹"), this);
    QPushButton *m_later = new QPushButton(QStringLiteral("›"), this);
    CardGroup *m_cards = new CardGroup(this);
    ListBox *m_box = new ListBox(this);
    QString m_language;
    std::vector<words::ListSummary> m_themes;
    words::WordLevel m_level = words::WordLevel::Easy;
    int m_onAPage = 4;
    int m_page = 0;
};

} // namespace widgets
