#pragma once

#include "play/hangman/dealer.h"
#include "play/matchcontroller.h"
#include "storage/listlibrary.h"

namespace play {

class HangmanController : public MatchController {
    Q_OBJECT
public:
    HangmanController(storage::Store &store, storage::PlayerDirectory &players, storage::ListLibrary &lists,
                      quint64 seed, Timing timing = {});

    HangmanMatch *match() const { return static_cast<HangmanMatch *>(current()); }
    const HangmanSetup &choices() const { return m_choices; }
    /// The interface's language: that of a new player's first list, of typed words and of lists that name none.
    void setLanguage(const QString &language) { m_language = language; }
    const QString &language() const { return m_language; }

    /// A round in progress counts as given up.
    void newRound(const HangmanSetup &setup);
    void playAgain() override;
    /// Goes on with the saved round from this list if there is one. Otherwise the saved round waits for another day.
    /// Without a mode, the last one is kept.
    void openList(const words::SharedList &list, std::optional<hangman::Mode> mode = {});
    /// The same, and later rounds come from this list too, also after a restart.
    void chooseList(const words::SharedList &list, std::optional<hangman::Mode> mode = {});

    /// Goes on with the saved round of this mode if there is one, and else starts one.
    void openMode(hangman::Mode mode);
    /// Bans the word for good, and voids its round if that is not over.
    void banWord();
    void unban(const QString &word);
    void fetchBannedWords(const QObject *context, const std::function<void(const QSet<QString> &)> &done);

    /// For a background job, which may wait for it.
    std::shared_future<WordKnowledge> knowledgeFor(const HangmanSetup &setup);
    /// The setup as a guest may see it, with the list's title and language filled in.
    HangmanSetup offerFor(HangmanSetup setup) const;

Q_SIGNALS:
    /// The chosen list cannot be played, and another was dealt from.
    void listFailed(const play::ListFailure &failure);

private:
    void loadChoices(const QJsonObject &choices) override;
    void prepare(Match &match, bool isHost) override;
    void conclude(const Record &record) override;

    void begin(Series series, bool remembersChoices = false);
    void startList(const words::SharedList &list, std::optional<hangman::Mode> mode, bool remembersChoices);
    void forgetList(const QString &listId);
    void tell(const std::vector<ListFailure> &failures);

    storage::ListLibrary &m_lists;
    QString m_language = QStringLiteral("en");
    HangmanSetup m_choices;
    std::shared_ptr<Dealer> m_dealer;
};

} // namespace play
