#include "widgets/print/listsheets.h"

#include "classroom/marks.h"
#include "core/count.h"
#include "core/random.h"
#include "widgets/print/gridsheets.h"
#include "words/alphabet.h"
#include "words/clues.h"
#include "words/spellings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace widgets {
namespace {

class ListSheets {
    Q_DECLARE_TR_FUNCTIONS(ListSheets)
    using Type = Sheet::Type;

public:
    static void noteCut(Sheet &sheet, std::size_t most)
    {
        sheet.write(sheet.take(70), tr("Only the first %1 words are printed.").arg(most), Type::Small);
    }

    static void lookCoverWriteCheck(Sheet &sheet, const words::WordList &list, const QString &pupil, double roomBelow)
    {
        const std::vector shares{1.25, 1.0, 1.0, 1.0, 1.0, 1.0};
        const auto header = [&] {
            const std::vector<QRectF> cells = Sheet::columns(sheet.take(90), shares);
            for (int day = 0; const QRectF &cell : cells) {
                sheet.write(cell.adjusted(10, 0, -10, 0),
                            day == 0 ? tr("Look and say") : QLocale().standaloneDayName(day), Type::Label,
                            Qt::AlignCenter);
                ++day;
            }
        };
        sheet.title(list.title, tr("Look at the word and say it. Cover it, write it, and check."));
        sheet.nameAndDate(pupil);
        if (!list.rule.isEmpty())
            sheet.paragraph(list.rule, 38);
        header();
        const double height = std::clamp((sheet.roomLeft() - roomBelow) / core::countOf(list.entries), 95.0, 170.0);
        for (const words::Entry &entry : printedOf(list.entries)) {
            const std::vector<QRectF> cells = Sheet::columns(sheet.take(height, header), shares);
            sheet.frame(cells.front().adjusted(0, 6, -8, -6), 18);
            sheet.write(cells.front().adjusted(16, 0, -22, 0), entry.word, Type::Word);
            for (const QRectF &cell : std::span(cells).subspan(1))
                sheet.rule({cell.bottomLeft() + QPointF(14, -22), cell.bottomRight() + QPointF(-8, -22)}, true);
        }
        noteAnyCut(sheet, list.entries.size());
    }

    static void takeHome(Sheet &sheet, const words::WordList &list, const QString &pupil)
    {
        sheet.newPage();
        lookCoverWriteCheck(sheet, list, pupil, 240);
        sheet.take(30);
        sheet.paragraph(tr(
            "For parents: five minutes a day is enough. Let your child say each word, then cover the first column while they write it. If it is wrong, look together at the part that was tricky, and try once more."));
    }

    static void forParents(Sheet &sheet, const words::WordList &list)
    {
        sheet.title(tr("Spelling at home"), list.title);
        sheet.take(20);
        QStringList all;
        for (const words::Entry &entry : classroom::testWordsOf(list))
            all << entry.word;
        const QRectF words = sheet.take(300);
        sheet.frame(words, 24);
        sheet.wrap(words.adjusted(40, 15, -40, -15), all.join(u",  "), 56);
        sheet.take(50);
        const QStringList steps{
            tr("Install Pencil Games on a computer with Windows or Linux. It is free and needs no account, and the school can give you a copy."),
            tr("Double-click the list's file, which the school sends you. Its name ends in .pencillist."),
            tr("The first time, type your child's name as the school has it. After that, click their name."),
            tr("The words are at the top of your child's page. Five to ten minutes a day is enough. A word is mastered after three good days."),
            tr("Before the test, press “For school…” on your child's page, and send the school the file that it saves.")};
        for (int number = 0; const QString &step : steps) {
            const std::vector<QRectF> cells = Sheet::columns(sheet.take(230), {1, 11});
            sheet.write(cells[0], QString::number(++number), Type::Title, Qt::AlignCenter);
            sheet.wrap(cells[1].adjusted(30, 0, 0, 0), step, 46);
        }
        sheet.take(40);
        sheet.paragraph(
            tr("That file has your child's name and what they wrote for the school's lists, and nothing else. Without a computer, practise on paper: look at a word, cover it, write it, and check."),
            38);
    }

    static void blankTest(Sheet &sheet, const words::WordList &list)
    {
        const int count = core::countOf(classroom::testWordsOf(list));
        const int across = count > 14 ? 2 : 1;
        const int rows = (count + across - 1) / across;
        // Not the list's title, which may well be "Words ending in -tion".
        sheet.title(tr("Spelling test"), {});
        sheet.nameAndDate();
        const double height = std::min(170.0, (sheet.roomLeft() - 170) / rows);
        for (int row = 0; row < rows; ++row)
            for (int number = row + 1;
                 const QRectF &cell : Sheet::columns(sheet.take(height), std::vector(across, 1.0))) {
                if (number <= count) {
                    sheet.write(cell, QString::number(number) + u'.', Type::Label, Qt::AlignBottom);
                    sheet.rule({cell.bottomLeft() + QPointF(100, 0), cell.bottomRight() - QPointF(60, 0)});
                }
                number += rows;
            }
        sheet.write(sheet.take(160).adjusted(0, 0, -60, 0),
                    QStringLiteral("%1  ________ / %2").arg(tr("Score")).arg(count), Type::Label,
                    Qt::AlignRight | Qt::AlignBottom);
    }

    static void readOut(Sheet &sheet, const words::WordList &list)
    {
        const QRegularExpression &gap = words::gapPattern();
        sheet.title(list.title, tr("Say the word, then its sentence, then the word again."));
        for (int number = 0; const words::Entry &entry : classroom::testWordsOf(list)) {
            const QRectF strip = sheet.take(115);
            const std::vector<QRectF> cells = Sheet::columns(strip, {0.6, 3, 7});
            sheet.write(cells[0], QString::number(++number) + u'.', Type::Label);
            sheet.write(cells[1], entry.word, Type::Word);
            sheet.wrap(cells[2].adjusted(20, 0, 0, 0),
                       entry.sentence.isEmpty() ? entry.clue : QString(entry.sentence).replace(gap, entry.word), 40);
            sheet.rule({strip.bottomLeft(), strip.bottomRight()}, true);
        }
        noteAnyCut(sheet, list.entries.size(), classroom::mostTestWords);
    }

    static void gappedSentences(Sheet &sheet, const words::WordList &list, SheetChoice choice)
    {
        const QRegularExpression &gap = words::gapPattern();
        const QString line(18, u'_');
        std::vector<std::pair<QString, QString>> gapped;
        QStringList bank;
        QStringList without;
        for (const words::Entry &entry : classroom::testWordsOf(list)) {
            const QString text =
                words::withoutWord(entry.sentence.isEmpty() ? entry.clue : entry.sentence, entry.word, list.language);
            (text.isEmpty() ? without : bank) << entry.word;
            if (!text.isEmpty())
                gapped.emplace_back(entry.word, text.contains(gap) ? text : text + "  ___");
        }
        core::Random(choice.version).shuffle(gapped);
        sheet.title(choice.isAnswers ? tr("Answers: fill the gaps") : tr("Fill the gaps"),
                    list.title + " · " + tr("Version %1").arg(choice.version));
        if (!choice.isAnswers) {
            sheet.nameAndDate();
            const QRectF box = sheet.take(bank.size() > 20 ? 330 : 220);
            sheet.frame(box, 24);
            sheet.wrap(box.adjusted(40, 10, -40, -10), bank.join(u"     "), 50);
        }
        const double height = std::clamp((sheet.roomLeft() - 120) / std::max(1, core::countOf(gapped)), 125.0, 190.0);
        for (int number = 0; auto &[word, text] : gapped) {
            const std::vector<QRectF> cells = Sheet::columns(sheet.take(height), {0.6, 10});
            sheet.write(cells[0], QString::number(++number) + u'.', Type::Label);
            sheet.wrap(cells[1], text.replace(gap, choice.isAnswers ? u'[' + word + u']' : line), 46);
        }
        if (!without.isEmpty())
            sheet.paragraph(tr("Now write a sentence of your own for: %1").arg(without.join(u", ")), 40);
        noteAnyCut(sheet, list.entries.size(), classroom::mostTestWords);
    }

    static void wordShips(Sheet &sheet, const words::WordList &list)
    {
        constexpr int largestGrid = 15;
        constexpr qsizetype fleet = 5;
        std::array<QStringList, 2> words;
        int size = 8;
        for (int taken = 0; const words::Entry &entry : printedOf(list.entries))
            if (const int letters =
                    core::countOf(words::Alphabet(list.language).lettersOf(words::spellingsOf(entry.word).front()));
                letters <= largestGrid && taken < 4 * fleet) {
                words.at(taken++ % 2) << entry.word;
                size = std::max(size, letters);
            }
        const int ships = static_cast<int>(std::clamp<qsizetype>(words[1].size(), 1, fleet));
        for (int player = 0; player < 2; ++player) {
            sheet.newPage();
            sheet.title(tr("Word ships"), tr("Player %1. Keep this sheet hidden.").arg(player + 1));
            sheet.nameAndDate();
            const QRectF box = sheet.take(170);
            sheet.frame(box, 24);
            sheet.wrap(box.adjusted(40, 10, -40, -10), words.at(player).join(u"     "), 52);
            printBothWaters(sheet, size);
            for (
                const QString &rule :
                {tr("Write %n of your words in your fleet, across or down, with a letter in each cell.", nullptr,
                    ships),
                 tr("Take turns to call out a cell. On a hit, the other player says the word."),
                 tr("Write it on a line below. If it is spelt right, you take the ship and go again. The first to take them all wins.")})
                sheet.paragraph(rule, 38);
            for (int row = 0; row < 3; ++row)
                for (const QRectF &cell :
                     Sheet::columns(sheet.take(std::min(150.0, sheet.roomLeft() / (3 - row) - 1)), {1, 1, 1}))
                    sheet.rule({cell.bottomLeft(), cell.bottomRight() - QPointF(50, 0)}, true);
        }
    }
};

} // namespace

void noteAnyCut(Sheet &sheet, std::size_t words, std::size_t most)
{
    if (words > most)
        ListSheets::noteCut(sheet, most);
}

void printLookCoverWriteCheck(Sheet &sheet, const words::WordList &list, const QString &pupil)
{
    ListSheets::lookCoverWriteCheck(sheet, list, pupil, 10);
}

void printTakeHome(Sheet &sheet, const words::WordList &list, const QString &pupil)
{
    ListSheets::takeHome(sheet, list, pupil);
}

void printForParents(Sheet &sheet, const words::WordList &list)
{
    ListSheets::forParents(sheet, list);
}

void printBlankTest(Sheet &sheet, const words::WordList &list)
{
    ListSheets::blankTest(sheet, list);
}

void printReadOut(Sheet &sheet, const words::WordList &list)
{
    ListSheets::readOut(sheet, list);
}

void printGappedSentences(Sheet &sheet, const words::WordList &list, SheetChoice choice)
{
    ListSheets::gappedSentences(sheet, list, choice);
}

void printWordShips(Sheet &sheet, const words::WordList &list)
{
    ListSheets::wordShips(sheet, list);
}

} // namespace widgets
