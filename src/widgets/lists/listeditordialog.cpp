#include "widgets/lists/listeditordialog.h"

#include "core/count.h"
#include "hangman/alphabet.h"
#include "lists/reader.h"
#include "match/backgroundjob.h"
#include "ui_listeditordialog.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/lists/entriesmodel.h"

#include <QDate>
#include <QDropEvent>
#include <QFileInfo>
#include <QRegularExpression>
#include <QShortcut>

namespace widgets {
namespace {

class ListEditorDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ListEditorDialog)
    using ListWording = lists::ListWording;

public:
    ListEditorDialog(storage::ListLibrary &library, QWidget *parent, hangman::SharedList original, UseList saved)
        : Dialog(parent), m_library(library), m_original(std::move(original)), m_saved(std::move(saved))
    {
        const hangman::WordList &list = *m_original;
        m_ui.setupUi(this);
        m_ui.title->setText(list.title);
        m_ui.title->setPlaceholderText(
            tr("Words from %1", "%1 is a date").arg(QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)));
        for (const QString &code : hangman::Alphabet::languages())
            m_ui.language->addItem(Wording::language(code), code);
        setLanguage(list.language);
        m_model.setEntries(list.entries);
        m_ui.entries->setModel(&m_model);
        m_ui.entries->horizontalHeader()->setStretchLastSection(true);
        m_ui.entries->setColumnWidth(0, fontMetrics().height() * 11);
        m_ui.entries->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked
                                      | QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
        showReading({});
        connectControls();
    }

    void add(const ListSource &source)
    {
        m_source = m_model.entries().empty() ? std::optional(source) : std::nullopt;
        m_isSwapped = false;
        read(source, m_model.entries());
    }

private:
    void connectControls()
    {
        onClick(m_ui.paste, [this] { add(ListSource::clipboard()); });
        onClick(m_ui.openFile,
                [this] { askForFileToOpen(this, windowTitle(), [this](const QString &path) { add({path}); }); });
        onClick(m_ui.swap, [this] { swapColumns(); });
        onClick(m_ui.removeRows, [this] { removeRows(); });
        onClick(m_ui.save, [this] { save(ListUse::Keep); });
        onClick(m_ui.practise, [this] { save(ListUse::Practise); });
        onClick(m_ui.play, [this] { save(ListUse::Play); });
        onClick(m_ui.cancel, [this] { reject(); });
        connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, m_ui.paste, &QPushButton::click);
        connect(new QShortcut(QKeySequence::Delete, m_ui.entries, nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, m_ui.removeRows, &QPushButton::click);
        connect(&m_model, &EntriesModel::dataChanged, this, [this] {
            m_source.reset();
            m_isEdited = true;
        });
        connect(m_ui.entries->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
                [this](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
                    if (hint == QAbstractItemDelegate::SubmitModelCache)
                        finishRow();
                });
    }

    /// The next row is then ready, so a list is typed with Enter between the words.
    void finishRow()
    {
        static const QRegularExpression listOfWords(QStringLiteral("^\\d+[.)] |[,;]"));
        const int row = m_ui.entries->currentIndex().row();
        std::vector<hangman::Entry> entries = m_model.entries();
        if (row == core::countOf(entries) - 1 && !entries.empty() && entries.back().clue.isEmpty()
            && entries.back().word.contains(listOfWords)) {
            const ListSource typed{{}, entries.back().word};
            entries.pop_back();
            read(typed, entries);
        } else {
            m_ui.entries->setCurrentIndex(m_model.index(std::min(row + 1, core::countOf(entries)), 0));
        }
    }

    void reject() override
    {
        const bool hasChanges = m_model.entries() != m_original->entries || m_ui.title->text() != m_original->title
                                || m_ui.language->currentData() != m_original->language;
        if (hasChanges)
            askToConfirm(this, tr("Throw away your changes to this list?"), tr("Throw away"),
                         [this] { done(Rejected); });
        else
            done(Rejected);
    }

    void dragEnterEvent(QDragEnterEvent *event) override { event->acceptProposedAction(); }
    void dropEvent(QDropEvent *event) override { add(ListSource::from(event->mimeData())); }

    void setLanguage(const QString &code)
    {
        if (m_ui.language->findData(code) < 0)
            m_ui.language->addItem(Wording::language(code), code);
        selectData(m_ui.language, code);
    }

    void setBusy(bool isBusy)
    {
        for (QWidget *control :
             std::initializer_list<QWidget *>{m_ui.entries, m_ui.removeRows, m_ui.save, m_ui.practise, m_ui.play})
            control->setEnabled(!isBusy);
    }

    template <typename Work, typename Done> void whileBusy(const Work &work, const Done &done)
    {
        setBusy(true);
        m_ui.summary->setDetail(tr("Reading…"));
        m_reader.start([work](const std::atomic_bool &) { return work(); },
                       [this, done](const auto &result) {
                           setBusy(false);
                           done(result);
                       });
    }

    void read(const ListSource &source, const std::vector<hangman::Entry> &kept)
    {
        whileBusy(
            [source, isSwapped = m_isSwapped] { return source.read(isSwapped); },
            [this, source, kept](const lists::ListResult &reading) {
                const QFileInfo file(source.path);
                if (!reading) {
                    m_ui.summary->warn(Wording::labelled(source.path.isEmpty() ? tr("Pasted text") : file.fileName(),
                                                         ListWording::of(reading.error())));
                    return;
                }
                std::vector<hangman::Entry> entries = kept;
                entries.insert(entries.end(), reading->list.entries.begin(), reading->list.entries.end());
                m_model.setEntries(std::move(entries));
                if (m_ui.title->text().isEmpty())
                    m_ui.title->setText(reading->list.title.isEmpty() ? file.completeBaseName() : reading->list.title);
                if (kept.empty() && !reading->list.language.isEmpty())
                    setLanguage(reading->list.language);
                showReading(*reading);
                m_ui.entries->setCurrentIndex(m_model.index(m_isEdited ? core::countOf(m_model.entries()) : 0, 0));
                (m_isEdited ? static_cast<QWidget *>(m_ui.entries) : m_ui.play)->setFocus();
                announce(this, m_ui.summary->text());
            });
    }

    void showReading(const lists::ListReading &reading)
    {
        QStringList notes;
        for (const lists::ListNote note : reading.notes)
            notes << ListWording::of(note);
        DataRows skipped{{tr("Line"), tr("Skipped because"), tr("Text")}};
        for (const auto &[line, reason, text] : reading.skipped)
            skipped.rows.push_back({line, ListWording::of(reason), text});
        QString counts = tr("%Ln words.", nullptr, core::countOf(m_model.entries()));
        if (!reading.skipped.empty())
            counts += u' ' + tr("%Ln lines skipped.", nullptr, core::countOf(reading.skipped));
        m_ui.summary->setMessage(
            m_model.entries().empty()
                ? Message{{}, tr("Paste words, open or drop a file, or type into the table. Clues are optional.")}
                : Message{counts, notes.join(u' ')});
        m_ui.skipped->setVisible(!skipped.rows.empty());
        m_ui.skipped->setRows(std::move(skipped), 2);
    }

    void swapColumns()
    {
        if (std::ranges::all_of(m_model.entries(), &QString::isEmpty, &hangman::Entry::clue)) {
            m_ui.summary->warn(tr("There is only one column, so there is nothing to swap."));
        } else if (m_source) {
            // Read afresh, as other lines may now be the ones without a word or the duplicates.
            m_isSwapped = !m_isSwapped;
            read(*m_source, {});
        } else {
            std::vector<hangman::Entry> entries = m_model.entries();
            for (hangman::Entry &entry : entries)
                entry.word.swap(entry.clue);
            m_model.setEntries(std::move(entries));
        }
    }

    void removeRows()
    {
        std::vector<hangman::Entry> kept;
        for (int row = 0; row < core::countOf(m_model.entries()); ++row)
            if (!m_ui.entries->selectionModel()->rowIntersectsSelection(row))
                kept.push_back(m_model.entries()[row]);
        m_source.reset();
        m_model.setEntries(std::move(kept));
        showReading({});
    }

    void save(ListUse use)
    {
        const QString typed = validation::tidy(m_ui.title->text());
        const QString title = typed.isEmpty() ? m_ui.title->placeholderText() : typed;
        lists::RawList raw;
        raw.reading.list = {m_original->id, title, m_ui.language->currentData().toString(), {}};
        for (int row = 0; const hangman::Entry &entry : m_model.entries())
            if (++row; !entry.word.isEmpty() || !entry.clue.isEmpty())
                raw.entries.push_back({row, entry.word, entry.clue});
        whileBusy([raw] { return lists::checkEntries(raw); },
                  [this, use](const lists::ListResult &checked) {
                      if (!checked) {
                          m_ui.summary->warn(ListWording::of(checked.error()));
                      } else if (checked->skipped.size() > std::exchange(m_warnedOf, checked->skipped.size())) {
                          showReading(*checked);
                          m_ui.summary->warn(
                              tr("These rows cannot be played. Mend them, or save again to leave them out."));
                      } else {
                          store(checked->list, use);
                      }
                  });
    }

    void store(const hangman::WordList &list, ListUse use)
    {
        setBusy(true);
        m_library.save(
            std::make_shared<hangman::WordList>(list), m_original, this,
            [this, use](const storage::ListLibrary::Saved &saved) {
                setBusy(false);
                if (!saved) {
                    m_ui.summary->warn(tr("The list could not be saved: %1").arg(ListWording::of(saved.error())));
                    return;
                }
                accept();
                m_saved(saved->list, use);
                if (saved->wasMerged)
                    tell(
                        parentWidget()->isVisible() ? parentWidget() : parentWidget()->parentWidget(),
                        tr("Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept."));
            });
    }

    Ui::ListEditorDialog m_ui{};
    storage::ListLibrary &m_library;
    hangman::SharedList m_original;
    UseList m_saved;
    EntriesModel m_model;
    /// Set while the table is exactly what was read from it.
    std::optional<ListSource> m_source;
    bool m_isSwapped = false;
    bool m_isEdited = false;
    std::size_t m_warnedOf = 0;
    match::BackgroundJob m_reader;
};

} // namespace

hangman::SharedList newList(const QString &language)
{
    return std::make_shared<hangman::WordList>(hangman::WordList{storage::ListFiles::newOwnId(), {}, language, {}});
}

void editWordList(storage::ListLibrary &library, QWidget *parent, const hangman::SharedList &list,
                  const std::optional<ListSource> &source, const UseList &saved)
{
    auto *editor = new ListEditorDialog(library, parent, list, saved);
    editor->present(38, 29);
    if (source)
        editor->add(*source);
    else
        editor->findChild<QTableView *>(QStringLiteral("entries"))->setFocus();
}

} // namespace widgets
