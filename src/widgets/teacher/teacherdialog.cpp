#include "widgets/teacher/teacherdialog.h"

#include "ui_teacherdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/teacher/classfolderdialog.h"
#include "widgets/teacher/liststab.h"
#include "widgets/teacher/pintab.h"
#include "widgets/teacher/playerstab.h"
#include "widgets/teacher/reporttab.h"

namespace widgets {
namespace {

class TeacherDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(TeacherDialog)

public:
    TeacherDialog(TeachersDesk desk, QWidget *parent, TeacherTab first, UseList play)
        : Dialog(parent), m_desk(std::move(desk)), m_play(std::move(play))
    {
        m_ui.setupUi(this);
        m_ui.tabs->setCurrentIndex(static_cast<int>(first));
        connect(m_ui.tabs, &QTabWidget::currentChanged, this, [this] { fillTab(); });
        onClick(m_ui.classFolder, [this] { showClassFolder(m_desk.store, this); });
        connect(&m_desk.store, &storage::Store::faultChanged, this, [this] { showFault(); });
        showFault();
        onClick(m_ui.close, [this] { accept(); });
        fillTab();
        m_desk.lists.refresh();
        m_desk.players.refresh();
    }

private:
    void showFault()
    {
        const auto &fault = m_desk.store.fault();
        m_ui.behind->setMessage(
            {fault && fault->cause.isEmpty()
                 ? tr("The class folder is not there, so other computers' latest work is missing here.")
                 : QString()});
    }

    /// Each is made when it is first looked at.
    void fillTab()
    {
        setWindowTitle(m_ui.tabs->tabText(m_ui.tabs->currentIndex()));
        QWidget *page = m_ui.tabs->currentWidget();
        if (page->layout()->isEmpty())
            page->layout()->addWidget(makeTab(static_cast<TeacherTab>(m_ui.tabs->currentIndex()), page));
    }

    QWidget *makeTab(TeacherTab tab, QWidget *page)
    {
        switch (tab) {
        case TeacherTab::Players:
            return makePlayersTab(m_desk.players, page,
                                  {.close = [this] { accept(); },

                                   .enrolled =
                                       [this] {
                                           if (m_desk.lists.assignments().empty())
                                               m_ui.tabs->setCurrentIndex(static_cast<int>(TeacherTab::Lists));
                                       }});
        case TeacherTab::Lists:
            return makeListsTab(m_desk, page, [this](const words::SharedList &list, ListUse use) {
                accept();
                m_play(list, use);
            });
        case TeacherTab::Report: return makeReportTab(m_desk, page);
        case TeacherTab::Pin: break;
        }
        return makePinTab(m_desk.pin, m_desk.store.folder(), page);
    }

    Ui::TeacherDialog m_ui{};
    TeachersDesk m_desk;
    UseList m_play;
};

} // namespace

void showTeacherTools(const TeachersDesk &desk, QWidget *parent, TeacherTab tab, const UseList &play)
{
    (new TeacherDialog(desk, parent, tab, play))->present(50, 33);
}

} // namespace widgets
