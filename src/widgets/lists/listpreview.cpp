#include "widgets/lists/listpreview.h"
#include "lists/sources/encoding.h"
#include "lists/wording.h"
#include "ui_listpreview.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include <QLineEdit>
#include <QTextBlock>
#include <array>
#include <ranges>

namespace widgets {

using lists::Doubt;
using lists::Marking;

ListPreview::ListPreview(QWidget *parent) : QWidget(parent), m_ui(setUpForm<Ui::ListPreview>(this))
{
    m_ui->question->setProminent();
    onClick(m_ui->yes, [this] { answer(true); });
    onClick(m_ui->no, [this] { answer(false); });
    onClick(m_ui->word, [this] { takeWord(); });
    onClick(m_ui->meaning, [this] { takeMeaning(); });
    onClick(m_ui->line, [this] {
        m_choices.keptLines.insert(m_ui->original->line(), !isLineKept());
        Q_EMIT choicesChanged();
    });
    onClick(m_ui->again, [this] {
        m_choices = {m_choices.encoding, m_choices.sheet};
        m_ui->original->setFocus();
        Q_EMIT choicesChanged();
    });
    connect(m_ui->original, &OriginalView::entered, this, &ListPreview::takeWord);
    connect(m_ui->original, &OriginalView::cursorPositionChanged, this, &ListPreview::showLine);
    // Examples and lines mean something else in another text.
    connect(m_ui->sheet, &QComboBox::activated, this, [this](int index) {
        m_choices = {.sheet = index};
        Q_EMIT choicesChanged();
    });
    connect(m_ui->encoding, &QComboBox::textActivated, this, [this](const QString &name) {
        m_choices = {name.toLatin1()};
        Q_EMIT choicesChanged();
    });
}

ListPreview::~ListPreview() = default;

void ListPreview::forgetChoices()
{
    m_choices = {};
    m_answered.clear();
    m_keepsCapitals.reset();
    m_typos.clear();
    m_spellings.clear();
}

void ListPreview::setChecks(const std::shared_ptr<const words::Glossary> &glossary, std::vector<words::Typo> typos)
{
    m_glossary = glossary;
    m_typos = std::move(typos);
    if (m_reading)
        showDoubt();
}

std::vector<words::Entry> ListPreview::corrected(std::vector<words::Entry> entries) const
{
    using enum words::Glossary::Capital;
    for (words::Entry &entry : entries) {
        entry.word = m_spellings.value(entry.word, entry.word);
        if (const auto capital = m_keepsCapitals ? m_glossary->capitalOf(entry.word) : None;
            capital == Habit || (capital == Unknown && m_keepsCapitals == false))
            entry.word = entry.word.toLower();
    }
    // A correction may give a word that is there already.
    QSet<QString> seen;
    if (!m_spellings.isEmpty())
        std::erase_if(entries, [&](const words::Entry &entry) {
            const qsizetype before = seen.size();
            return (seen << entry.word).size() == before;
        });
    return entries;
}

QString ListPreview::questionOnCapitals() const
{
    QStringList doubted;
    for (const words::Entry &entry :
         m_reading->list.entries | std::views::take(m_glossary && !m_keepsCapitals ? 500 : 0))
        if (const QString word = m_spellings.value(entry.word, entry.word);
            doubted.size() < 3 && !word.isUpper() && m_glossary->capitalOf(word) == words::Glossary::Capital::Unknown)
            doubted << QLocale().quoteString(word);
    return doubted.isEmpty() ? QString()
                             : tr("Must pupils write the capital in words such as %1?").arg(doubted.join(u", "));
}

void ListPreview::display(const SharedReading &reading)
{
    m_reading = reading;
    m_choicesShown = m_choices;
    m_ui->original->display(reading);
    showOptions();
    showDoubt();
    showLine();
}

void ListPreview::showOptions()
{
    const lists::Page &page = m_reading->page;
    const auto show = [](QWidget *label, QWidget *box, bool isShown) {
        label->setVisible(isShown);
        box->setVisible(isShown);
    };
    show(m_ui->sheetLabel, m_ui->sheet, page.sheets.size() > 1);
    show(m_ui->encodingLabel, m_ui->encoding, !page.encoding.isEmpty());
    m_ui->sheet->clear();
    m_ui->sheet->addItems(page.sheets);
    m_ui->sheet->setCurrentIndex(page.sheet);
    m_ui->encoding->clear();
    for (const QByteArray &name : lists::commonEncodings() + QByteArrayList{page.encoding})
        if (m_ui->encoding->findText(QString::fromLatin1(name)) < 0)
            m_ui->encoding->addItem(QString::fromLatin1(name));
    m_ui->encoding->setCurrentText(QString::fromLatin1(page.encoding));
    m_ui->meaning->setEnabled(!m_choices.examples.isEmpty());
    m_ui->again->setEnabled(!m_choices.examples.isEmpty() || !m_choices.keptLines.isEmpty() || m_choices.isSwapped);
}

bool ListPreview::isLineKept() const
{
    return std::ranges::any_of(m_ui->original->markingsHere(),
                               [](const Marking &marking) { return marking.kind != Marking::LeftOut; });
}

/// In words, as the marks alone tell a screen reader nothing.
void ListPreview::showLine()
{
    QStringList parts;
    for (const Marking &marking : m_ui->original->markingsHere() | std::views::take(3)) {
        const std::array names{tr("Word"), tr("Clue"), tr("Sentence"), tr("Left out")};
        parts << Wording::labelled(
            names.at(marking.kind),
            marking.kind == Marking::LeftOut
                ? lists::ListWording::of(marking.reason)
                : m_reading->page.text.mid(marking.start, std::min<qsizetype>(marking.length, 60)).simplified());
    }
    m_ui->line->setText(isLineKept() ? tr("Leave line out") : tr("Keep line"));
    m_ui->line->setEnabled(!parts.isEmpty());
    if (const QString text = parts.join(u" · "); std::exchange(m_said, text) != text && m_ui->original->hasFocus())
        announce(this, text);
    m_ui->here->setDetail(m_said);
}

const Doubt *ListPreview::openDoubt() const
{
    const auto open =
        std::ranges::find_if(m_reading->doubts, [&](const Doubt &doubt) { return !m_answered.contains(doubt.kind); });
    return open != m_reading->doubts.end() ? &*open : nullptr;
}

const words::Typo *ListPreview::openTypo() const
{
    const auto open =
        std::ranges::find_if(m_typos, [&](const words::Typo &typo) { return !m_spellings.contains(typo.written); });
    return open != m_typos.end() ? &*open : nullptr;
}

QString ListPreview::question() const
{
    return !m_reading               ? QString()
           : openDoubt() != nullptr ? lists::ListWording::of(*openDoubt())
           : openTypo() != nullptr  ? tr("Should “%1” be “%2”?").arg(openTypo()->written, openTypo()->meant)
                                    : questionOnCapitals();
}

void ListPreview::showDoubt()
{
    const bool wantsExample = openDoubt() != nullptr && openDoubt()->kind >= Doubt::Pattern;
    if ((question().isEmpty() || wantsExample) && (m_ui->yes->hasFocus() || m_ui->no->hasFocus()))
        m_ui->original->setFocus();
    m_ui->yes->setText(wantsExample ? tr("It is read right") : tr("Yes"));
    m_ui->yes->setVisible(!question().isEmpty());
    m_ui->no->setVisible(!question().isEmpty() && !wantsExample);
    if (wantsExample && m_choices.examples.isEmpty())
        m_ui->original->goTo(openDoubt()->position);
    const QString how =
        m_choices.examples.isEmpty() ? tr("Select a word below and press Word. All that are written like it are found.")
        : m_choices.examples.back().clue.isEmpty()
            ? tr("If “%1” has a meaning, select that and press Meaning.").arg(m_choices.examples.back().word.left(30))
            : tr("If an entry is still wrong, show that one too, or start again.");
    m_ui->question->setMessage(
        {question(), wantsExample || (question().isEmpty() && !m_choices.examples.isEmpty()) ? how
                     : question().isEmpty() ? tr("Misread? Select one word below and press Word.")
                                            : QString()});
}

void ListPreview::answer(bool isYes)
{
    if (const Doubt *doubt = openDoubt()) {
        m_answered << doubt->kind;
        showDoubt();
        announce(this, question());
        if (QComboBox *box = doubt->kind == Doubt::Encoding ? m_ui->encoding : m_ui->sheet; !isYes) {
            box->setFocus();
            box->showPopup();
        }
        return;
    }
    if (const words::Typo *typo = openTypo())
        m_spellings.insert(typo->written, isYes ? typo->meant : typo->written);
    else if (!question().isEmpty())
        m_keepsCapitals = isYes;
    Q_EMIT choicesChanged();
}

void ListPreview::takeWord()
{
    const lists::Example example = m_ui->original->selected();
    m_choices.examples.removeIf([&](const lists::Example &before) {
        // Another word in the same line is a change of mind, where the first took much of that line.
        const QTextDocument *text = m_ui->original->document();
        const bool isSameLine =
            text->findBlock(static_cast<int>(before.position)) == text->findBlock(static_cast<int>(example.position));
        return before.word == example.word || before.position == example.position
               || (isSameLine && before.clue.isEmpty() && m_ui->original->markingsHere().size() > 2);
    });
    m_choices.examples << example;
    m_choices.isSwapped = false;
    m_ui->original->setFocus();
    Q_EMIT choicesChanged();
}

void ListPreview::takeMeaning()
{
    if (m_choices.examples.isEmpty())
        return;
    m_choices.examples.back().clue = m_ui->original->selected().word;
    m_ui->original->setFocus();
    Q_EMIT choicesChanged();
}

void ListPreview::swapColumns()
{
    m_choices.isSwapped = !m_choices.isSwapped;
    Q_EMIT choicesChanged();
}

} // namespace widgets
