#include "widgets/lists/listeditordialog.h"

#include "core/count.h"
#include "lists/reader.h"
#include "lists/wording.h"
#include "play/backgroundjob.h"
#include "ui_listeditordialog.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/lists/entriesmodel.h"
#include "words/alphabet.h"

#include <QDate>
#include <QDropEvent>
#include <QFileInfo>
#include <QRegularExpression>
#include <QShortcut>

#include <ranges>
#include <span>

namespace widgets {
namespace {

class ListEditorDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ListEditorDialog)
    using ListWording = lists::ListWording;

public:
    ListEditorDialog(storage::ListLibrary &library, QWidget *parent, words::SharedList original, UseList saved,
                     ListOccasion occasion)
        : Dialog(parent), m_library(library), m_original(std::move(original)), m_saved(std::move(saved)),
          m_occasion(std::move(occasion))
    {
        const words::WordList &list = *m_original;
        m_ui.setupUi(this);
        for (QPushButton *button : {m_ui.practise, m_ui.play})
            button->setVisible(m_occasion.canPlay);
        if (m_occasion.purpose == ListPurpose::Plan)
            m_ui.save->setText(tr("Save and plan"));
        if (!m_occasion.canPlay || m_occasion.purpose != ListPurpose::Play) {
            m_ui.play->setDefault(false);
            m_ui.play->setAutoDefault(false);
            m_ui.buttons->removeWidget(m_ui.save);
            m_ui.buttons->addWidget(m_ui.save);
            m_ui.save->setDefault(true);
        }
        m_ui.title->setText(list.title);
        m_ui.title->setPlaceholderText(
            tr("Words from %1", "%1 is a date").arg(QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)));
        for (const QString &code : words::Alphabet::languages())
            m_ui.language->addItem(Wording::language(code), code);
        setLanguage(list.language);
        m_model.setEntries(list.entries);
        m_ui.entries->setModel(&m_model);
        m_ui.entries->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_ui.entries->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked
                                      | QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
        dropSource();
        showSkipped({});
        connectControls();
        loadGlossary();
    }

    void add(const ListSource &source)
    {
        m_source = source;
        m_kept = m_model.entries();
        m_ui.preview->forgetChoices();
        read(true);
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
            dropSource();
            m_isEdited = true;
            checkSpellings();
        });
        connect(m_ui.preview, &ListPreview::choicesChanged, this, [this] { read(false); });
        connect(m_ui.language, &QComboBox::currentIndexChanged, this, [this] { loadGlossary(); });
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
        std::vector<words::Entry> entries = m_model.entries();
        if (row == core::countOf(entries) - 1 && !entries.empty() && entries.back().clue.isEmpty()
            && entries.back().word.contains(listOfWords)) {
            const ListSource typed{{}, entries.back().word};
            entries.pop_back();
            m_model.setEntries(entries);
            add(typed);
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

    /// Once the words are edited, reading the source again would lose the edits.
    void dropSource()
    {
        m_reading.reset();
        m_ui.preview->hide();
        m_ui.entries->showColumn(EntriesModel::sentenceColumn);
        if (m_ui.separate->isChecked())
            m_ui.summary->warn(tr("After an edit, the words are saved as one list. To split them, paste them again."));
        else
            showCounts();
        m_ui.separate->setChecked(false);
        m_ui.separate->hide();
    }

    void loadGlossary()
    {
        m_glossaryLoader.start(
            [language = m_ui.language->currentData().toString(), dialect = m_library.dialect()](
                const std::atomic_bool &) { return std::make_shared<const words::Glossary>(language, dialect); },
            [this](const auto &glossary) {
                m_model.setGlossary(m_glossary = glossary);
                checkSpellings();
            });
    }

    /// The preview asks about each in turn. Those that remain, and those of a list that is typed or reopened, are
    /// marked.
    void checkSpellings()
    {
        if (!m_glossary)
            return;
        const auto all = std::span(m_model.entries());
        const auto first = all.first(std::min<std::size_t>(all.size(), 1000));
        m_checker.start([entries = std::vector(first.begin(), first.end()), language = m_glossary->language()](
                            const std::atomic_bool &) { return words::likelyTypos(entries, language); },
                        [this](const std::vector<words::Typo> &typos) {
                            const QString before = m_ui.preview->question();
                            m_model.setTypos(typos);
                            m_typos.clear();
                            for (const words::Typo &typo : typos)
                                m_typos << QStringLiteral("%1 (%2?)").arg(typo.written, typo.meant);
                            if (!m_ui.summary->isWarning())
                                showCounts();
                            if (m_reading)
                                m_ui.preview->setChecks(m_glossary, typos);
                            if (m_ui.preview->question() != before)
                                announce(this, m_ui.preview->question());
                        });
    }

    void setLanguage(const QString &given)
    {
        const QString known = words::Alphabet(given).language();
        const QString code = known == u"en" ? given : known;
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

    void read(bool isNew)
    {
        using Read = core::Result<SharedReading, lists::ListRefusal>;
        whileBusy(
            [source = m_source, choices = m_ui.preview->choices(), before = isNew ? nullptr : m_reading]() -> Read {
                const bool isSame = before && choices.sheet.value_or(0) == before->page.sheet
                                    && (choices.encoding.isEmpty() || choices.encoding == before->page.encoding);
                lists::PageResult page = isSame ? before->page : source.readPage(choices);
                lists::ListResult reading = page ? lists::interpret(std::move(*page), choices) : page.error();
                return reading ? Read(std::make_shared<const lists::Reading>(std::move(*reading))) : reading.error();
            },
            [this, isNew](const Read &reading) {
                if (reading)
                    return showReading(*reading, isNew);
                isNew ? dropSource() : m_ui.preview->takeBackChoice();
                warnOf(reading.error());
            });
    }

    void warnOf(const lists::ListRefusal &refusal)
    {
        m_ui.summary->warn(
            Wording::labelled(m_source.path.isEmpty() ? tr("Pasted text") : QFileInfo(m_source.path).fileName(),
                              ListWording::of(refusal)));
    }

    void showReading(const SharedReading &reading, bool isNew)
    {
        m_reading = reading;
        m_recordings.insert(reading->list.recordings);
        std::vector<words::Entry> entries = m_kept;
        std::ranges::copy(m_ui.preview->corrected(reading->list.entries), std::back_inserter(entries));
        m_model.setEntries(std::move(entries));
        if (m_ui.title->text() == m_guessedTitle) {
            m_guessedTitle = reading->list.title.isEmpty()
                                 ? QFileInfo(m_source.path).completeBaseName().left(m_ui.title->maxLength())
                                 : reading->list.title;
            m_ui.title->setText(m_guessedTitle);
        }
        if (m_kept.empty())
            setLanguage(lists::languageOf(reading->list, m_ui.language->currentData().toString()));
        m_ui.separate->setVisible(m_kept.empty() && !reading->groups.empty());
        const bool isForPlan = m_occasion.purpose == ListPurpose::Plan;
        m_ui.separate->setText(isForPlan ? tr("Plan as %n weeks", nullptr, core::countOf(reading->groups))
                                         : tr("Save as %n separate lists", nullptr, core::countOf(reading->groups)));
        if (isNew && isForPlan)
            m_ui.separate->setChecked(!m_ui.separate->isHidden());
        m_ui.preview->show();
        // There is less room beside the original.
        m_ui.entries->setColumnHidden(
            EntriesModel::sentenceColumn,
            std::ranges::all_of(m_model.entries(), &QString::isEmpty, &words::Entry::sentence));
        m_ui.preview->display(reading);
        showCounts();
        if (reading->page.fault && reading->list.entries.empty())
            warnOf(*reading->page.fault);
        checkSpellings();
        if (isNew) {
            m_ui.entries->setCurrentIndex(m_model.index(m_isEdited ? core::countOf(m_model.entries()) : 0, 0));
            (m_isEdited               ? static_cast<QWidget *>(m_ui.entries)
             : m_ui.save->isDefault() ? m_ui.save
                                      : m_ui.play)
                ->setFocus();
        }
        announce(this, m_ui.summary->text() + u' ' + m_ui.preview->question());
    }

    /// Among several weeks, a line that was skipped may cost a whole week and move the others up.
    QStringList strayLines() const
    {
        QStringList stray;
        if (!m_reading || m_reading->groups.empty() || m_occasion.purpose != ListPurpose::Plan)
            return stray;
        for (bool hasBegun = false; const lists::Skipped &skipped : m_reading->skipped) {
            const bool isTitle = std::ranges::any_of(
                m_reading->groups, [&](const lists::Group &group) { return skipped.text.contains(group.title); });
            hasBegun = hasBegun || isTitle;
            if (hasBegun && !isTitle && skipped.reason != lists::SkipReason::Duplicate && stray.size() < 3)
                stray << u'“' + skipped.text.left(30) + u'”';
        }
        return stray;
    }

    void showCounts()
    {
        const int skipped = m_reading ? core::countOf(m_reading->skipped) : 0;
        QString counts = tr("%Ln words.", nullptr, core::countOf(m_model.entries()));
        if (skipped > 0)
            counts += u' ' + tr("%Ln lines skipped.", nullptr, skipped);
        if (const QStringList stray = strayLines(); !stray.isEmpty())
            m_ui.summary->setMessage({tr("In no week: %1.").arg(stray.join(u", ")),
                                      tr("If words are missing, put commas between them and paste again.")});
        else if (!m_reading && m_model.entries().empty())
            m_ui.summary->setDetail(
                tr("Paste words, open or drop a file, or type into the table. Clues are optional."));
        else
            m_ui.summary->setMessage({counts, m_typos.isEmpty() ? QString()
                                                                : tr("Check the spelling of %1.")
                                                                      .arg(m_typos.mid(0, 5).join(u", ")
                                                                           + (m_typos.size() > 5 ? "…" : ""))});
    }

    void showSkipped(const std::vector<lists::Skipped> &rows)
    {
        DataRows skipped{{tr("Line"), tr("Skipped because"), tr("Text")}};
        for (const lists::Skipped &row : rows)
            skipped.rows.push_back({row.line, ListWording::of(row.reason), row.text});
        m_ui.skipped->setVisible(!rows.empty());
        m_ui.skipped->setRows(std::move(skipped), 2);
    }

    void swapColumns()
    {
        if (std::ranges::all_of(m_model.entries(), &QString::isEmpty, &words::Entry::clueOrSentence)) {
            m_ui.summary->warn(tr("There is only one column, so there is nothing to swap."));
        } else if (m_reading) {
            m_ui.preview->swapColumns();
        } else {
            std::vector<words::Entry> entries = m_model.entries();
            for (words::Entry &entry : entries)
                entry.word.swap(entry.clue);
            m_model.setEntries(std::move(entries));
        }
    }

    void removeRows()
    {
        std::vector<words::Entry> kept;
        for (int row = 0; row < core::countOf(m_model.entries()); ++row)
            if (!m_ui.entries->selectionModel()->rowIntersectsSelection(row))
                kept.push_back(m_model.entries()[row]);
        m_model.setEntries(std::move(kept));
        dropSource();
        showSkipped({});
    }

    void save(ListUse use)
    {
        const QString typed = validation::tidy(m_ui.title->text());
        const QString title = typed.isEmpty() ? m_ui.title->placeholderText() : typed;
        words::WordList list{m_original->id, title, m_ui.language->currentData().toString(), m_model.entries()};
        if (m_ui.separate->isVisible() && m_ui.separate->isChecked())
            return store(groupsOf(list), use);
        whileBusy([list] { return lists::checkList(list); },
                  [this, use](const lists::ListResult &checked) {
                      if (!checked) {
                          m_ui.summary->warn(ListWording::of(checked.error()));
                      } else if (checked->skipped.size() > std::exchange(m_warnedOf, checked->skipped.size())) {
                          dropSource();
                          showSkipped(checked->skipped);
                          m_ui.summary->warn(
                              tr("These rows cannot be played. Mend them, or save again to leave them out."));
                      } else {
                          store({checked->list}, use);
                      }
                  });
    }

    /// The first group takes this list's place.
    std::vector<words::WordList> groupsOf(const words::WordList &whole)
    {
        std::vector<words::WordList> lists;
        for (const lists::Group &group : m_reading->groups) {
            // Saving again after a failure makes no second copies.
            if (m_groupIds.size() <= lists.size())
                m_groupIds.push_back(lists.empty() ? whole.id : storage::ListFiles::newOwnId());
            lists.push_back(
                {m_groupIds[lists.size()], group.title, whole.language, m_ui.preview->corrected(group.entries)});
        }
        return lists;
    }

    /// From the last to the first, which is the one that is played.
    void store(std::vector<words::WordList> lists, ListUse use, std::vector<words::SharedList> stored = {})
    {
        const auto list = std::make_shared<words::WordList>(lists.back());
        list->recordings = m_recordings;
        if (!m_occasion.group.isEmpty()
            && std::ranges::count(m_library.own(), list->title, &words::ListSummary::title) > 0)
            list->title += " (" + m_occasion.group + u')';
        lists.pop_back();
        setBusy(true);
        m_library.save(list, list->id == m_original->id ? m_original : newList({}))
            .then(this, [this, lists, use, stored = std::move(stored),
                         title = list->title](const storage::ListLibrary::Saved &saved) {
                setBusy(false);
                if (!saved) {
                    m_ui.summary->warn(tr("The list could not be saved: %1")
                                           .arg(Wording::labelled(title, ListWording::of(saved.error()))));
                    return;
                }
                std::vector all{saved->list};
                all.insert(all.end(), stored.begin(), stored.end());
                if (!lists.empty())
                    return store(lists, use, all);
                accept();
                m_saved(all, use);
                if (saved->wasMerged)
                    tell(
                        parentWidget()->isVisible() ? parentWidget() : parentWidget()->parentWidget(),
                        tr("Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept."));
            });
    }

    Ui::ListEditorDialog m_ui{};
    storage::ListLibrary &m_library;
    words::SharedList m_original;
    UseList m_saved;
    ListOccasion m_occasion;
    EntriesModel m_model;
    ListSource m_source;
    /// Set while the words are those that were there before, and then exactly what was read from the source.
    SharedReading m_reading;
    std::vector<words::Entry> m_kept;
    QString m_guessedTitle;
    QStringList m_typos;
    words::Recordings m_recordings; ///< Those that came in a file.
    std::vector<QString> m_groupIds;
    bool m_isEdited = false;

    std::size_t m_warnedOf = 0;
    std::shared_ptr<const words::Glossary> m_glossary;
    play::BackgroundJob m_reader;
    play::BackgroundJob m_checker;
    play::BackgroundJob m_glossaryLoader;
};

} // namespace

words::SharedList newList(const QString &language)
{
    return std::make_shared<words::WordList>(words::WordList{storage::ListFiles::newOwnId(), {}, language, {}});
}

void editWordList(storage::ListLibrary &lists, QWidget *parent, const words::SharedList &list,
                  const std::optional<ListSource> &source, const ListOccasion &occasion, const UseList &saved)
{
    auto *editor = new ListEditorDialog(lists, parent, list, saved, occasion);
    editor->present(54, 33);
    if (source)
        editor->add(*source);
    else
        editor->findChild<QTableView *>(QStringLiteral("entries"))->setFocus();
}

} // namespace widgets
