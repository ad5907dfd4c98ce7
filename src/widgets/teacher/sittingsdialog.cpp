#include "widgets/teacher/sittingsdialog.h"

#include "ui_sittingsdialog.h"
#include "widgets/controls/dialog.h"

namespace widgets {

namespace {

class SittingsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(SittingsDialog)
public:
    SittingsDialog(storage::ListLibrary &lists, QWidget *parent, QString playerId, QString listId)
        : Dialog(parent), m_lists(lists), m_playerId(std::move(playerId)), m_listId(std::move(listId))
    {
        m_ui.setupUi(this);
        m_ui.about->setDetail(tr(
            "A sitting that is struck out counts for nothing, as when somebody else typed under this name. You can bring it back."));
        m_ui.sittings->setWordWrap(true);
        connect(m_ui.sittings, &QListWidget::currentRowChanged, this, [this] { showButton(); });
        connect(&lists, &storage::ListLibrary::edited, this, [this] { fetch(); });
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.strike, [this] { m_lists.setStruck(m_playerId, m_listId, chosen().id, !chosen().isStruck); });
        showButton();
        fetch();
    }

private:
    spelling::SittingReport chosen() const
    {
        return m_ui.sittings->currentRow() >= 0 ? m_sittings.at(m_ui.sittings->currentRow())
                                                : spelling::SittingReport();
    }

    void showButton()
    {
        m_ui.strike->setEnabled(!chosen().id.isEmpty());
        m_ui.strike->setText(chosen().isStruck ? tr("Bring back") : tr("Strike out"));
    }

    static QString lineOf(const spelling::SittingReport &sitting)
    {
        QStringList parts{
            sitting.isStruck ? tr("Struck out") : QString(),
            QLocale().toString(QDate::fromJulianDay(sitting.day), QLocale::LongFormat),
            sitting.isFromHome ? tr("At home") : QString(),
            sitting.id.startsWith(classroom::classTestPrefix) ? tr("The class's test")
            : sitting.isTest                                  ? tr("Own test")
                                                              : QString(),
            tr("Tries right: %1 of %2").arg(sitting.tries - sitting.misspellings.size()).arg(sitting.tries),
            sitting.misspellings.mid(0, 4).join(u", ") + (sitting.misspellings.size() > 4 ? "…" : "")};
        parts.removeAll(QString());
        return parts.join(u" · ");
    }

    void fetch()
    {
        m_lists.fetchSittings(m_playerId, m_listId)
            .then(this, [this](const std::vector<spelling::SittingReport> &sittings) {
                const QString before = chosen().id;
                m_ui.sittings->setCurrentRow(-1);
                m_ui.sittings->clear();
                m_sittings = sittings;
                for (const spelling::SittingReport &sitting : sittings) {
                    auto *item = new QListWidgetItem(lineOf(sitting), m_ui.sittings);
                    if (m_ui.sittings->count() == 1 || sitting.id == before)
                        m_ui.sittings->setCurrentItem(item);
                }
                if (sittings.empty())
                    m_ui.about->setDetail(tr("No sitting is recorded on this list."));
            });
    }

    Ui::SittingsDialog m_ui{};
    storage::ListLibrary &m_lists;
    QString m_playerId;
    QString m_listId;
    std::vector<spelling::SittingReport> m_sittings;
};

} // namespace

void showSittings(storage::ListLibrary &lists, QWidget *parent, const QString &playerId, const QString &listId)
{
    (new SittingsDialog(lists, parent, playerId, listId))->present(32, 20);
}

} // namespace widgets
