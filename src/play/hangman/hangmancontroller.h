#pragma once

#include "play/hangman/dealer.h"
#include "play/matchcontroller.h"
#include "storage/listlibrary.h"

namespace play {

class HangmanController : public MatchController {
    Q_OBJECT
public:
    explicit HangmanController(Services &services);

    HangmanMatch *match() const { return static_cast<HangmanMatch *>(current()); }
    const HangmanSetup &choices() const { return m_choices; }
    QString card() const override { return nameOf(m_choices.mode); }
    const QString &language() const { return services().language; }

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
    void conclude(const Record &record, const std::function<void()> &done) override;

    void begin(Series series, bool remembersChoices = false);
    void startList(const words::SharedList &list, std::optional<hangman::Mode> mode, bool remembersChoices);
    void followList();
    void forgetList(const QString &listId);
    void tell(const std::vector<ListFailure> &failures);

    HangmanSetup m_choices;
    std::shared_ptr<Dealer> m_dealer;
};

} // namespace play
