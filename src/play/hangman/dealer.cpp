#include "play/hangman/dealer.h"

namespace play {

QString firstListId(const QString &language)
{
    const QString dictionary = words::dictionaryOf(language);
    return std::ranges::count(words::builtInLists(), dictionary, &words::ListSummary::id) > 0 ? dictionary
                                                                                              : words::dictionaryId;
}

QString firstThemeId(const QString &language)
{
    return firstListId(language).section(u'/', 0, 0) + QStringLiteral("/animals");
}

Deal Dealer::draw(storage::Files &files, const QString &playerId, const HangmanSetup &setup, const QString &language)
{
    Deal deal{setup, {}, {}};
    QSet<QString> banned = files.withheldWords(playerId);
    const QStringList choices{setup.listId, firstListId(language), words::dictionaryId};
    // Only a player who has banned the whole dictionary gets past the choices.
    for (qsizetype choice = 0;; ++choice) {
        if (choice == choices.size())
            banned = files.testedWords(playerId);
        const QString id = choices.value(choice, words::dictionaryId);
        const storage::LoadedList list = files.lists.load(id, language);
        if (!list) {
            deal.failures.push_back({setup.listTitle, list.error()});
            continue;
        }
        const hangman::Deck before = files.progress.deck(playerId, id);
        hangman::Deck deck = before;
        const words::Entry *entry = setup.rules().bringsBack(!words::isBuiltInList(id))
                                        ? deck.dealForPractice(**list, setup.level, banned, m_random)
                                        : deck.deal(**list, setup.level, banned, m_random);
        if (entry == nullptr) {
            deal.failures.push_back({(*list)->title, std::nullopt});
            continue;
        }
        files.progress.saveDealt(playerId, id, before, deck);
        deal.setup.listId = id;
        deal.setup.listTitle = (*list)->title;
        deal.setup.language = (*list)->language;
        deal.entry = {entry->word,
                      files.lists.clueFor(*entry, (*list)->language),
                      setup.level == words::WordLevel::Any ? setup.level : entry->level,
                      {},
                      entry->category};
        return deal;
    }
}

std::shared_ptr<const hangman::Solver> Dealer::solverFor(storage::Files &files, const HangmanSetup &setup)
{
    const storage::LoadedList list = setup.rules().usesList() && !setup.listId.isEmpty()
                                         ? files.lists.load(setup.listId, setup.language)
                                         : lists::ListRefusal{lists::ListProblem::Missing};
    if (list && (!m_solver || &m_solver->list() != list->get()))
        m_solver = std::make_shared<hangman::Solver>(*list);
    else if (!list && (!m_solver || !m_solver->list().id.isEmpty() || m_solver->list().language != setup.language))
        m_solver = std::make_shared<hangman::Solver>(words::builtInVocabulary(setup.language));
    return m_solver;
}

} // namespace play
