#pragma once

#include "match/hangmanmatch.h"
#include "match/table.h"

namespace match {

class HangmanTable : public Table {
    Q_OBJECT
public:
    HangmanTable(storage::Store &store, quint64 seed, Timing timing = {});

    HangmanMatch *match() const { return static_cast<HangmanMatch *>(current()); }
    const HangmanSetup &choices() const { return m_choices; }
    /// The interface's language: that of a new player's first list, of Challenge words and of lists that name none.
    void setLanguage(const QString &language) { m_language = language; }
    const QString &language() const { return m_language; }

    /// A round in progress counts as given up.
    void newRound(const HangmanSetup &setup);
    /// Goes on with the saved round from this list if there is one. Otherwise the saved round waits for another day.
    /// Without a mode, the last one is kept.
    void openList(const hangman::SharedList &list, std::optional<Mode> mode = {});
    /// The same, and later rounds come from this list too, also after a restart.
    void chooseList(const hangman::SharedList &list, std::optional<Mode> mode = {});
    /// Bans the word for good, and voids its round if that is not over.
    void banWord();
    void unban(const QString &word);
    const QSet<QString> &bannedWords() const { return m_banned; }
    /// Call after an own list was changed or deleted. Deleting voids its round.
    void forgetList(const QString &listId, bool wasDeleted);
    /// Knows the setup's list; in a Challenge, or if the list is gone, the built-in words of its language.
    std::shared_ptr<const hangman::Solver> solverFor(const HangmanSetup &setup);

    void playAgain() override;
    std::unique_ptr<Match> restore(const QJsonObject &record) override;
    bool isValidOffer(const QJsonObject &setup) const override;
    std::unique_ptr<Match> remoteMatch(const QJsonObject &setup, const QString &rival, int starter) override;
    void hostBegins() override;
    /// The setup as a guest may see it, with the list's title and language filled in.
    HangmanSetup offerFor(HangmanSetup setup);

Q_SIGNALS:
    /// The chosen list cannot be played, and another was dealt from. No refusal means that all its words are banned.
    void listFailed(const QString &title, const std::optional<validation::ListRefusal> &refusal);

private:
    void loadChoices(const QJsonObject &choices) override;
    void prepare(Match &match) override;
    void conclude(const Match &match) override;
    bool isVoid(const Match &saved) override;

    void dealRound(Series series);
    QString firstListId() const;
    storage::LoadedList listWithId(const QString &id);
    hangman::Deck &deckFor(const QString &listId);
    /// Fills in the setup for the list that the word came from.
    hangman::Entry drawWord(HangmanSetup &setup);

    QString m_language = QStringLiteral("en");
    HangmanSetup m_choices;

    QSet<QString> m_banned;
    hangman::SharedList m_list;
    std::shared_ptr<const hangman::Solver> m_solver;
    std::map<QString, hangman::Deck> m_decks;
};

} // namespace match
