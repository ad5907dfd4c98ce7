#include "widgets/teacher/pinform.h"

#include "ui_pinform.h"
#include "widgets/controls/wording.h"
#include <QDir>

namespace widgets {
namespace {

class PinForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PinForm)

public:
    PinForm(const TeachersDesk &desk, QWidget *parent) : QWidget(parent), m_lock(desk.pin), m_players(desk.players)
    {
        m_ui.setupUi(this);
        m_ui.folder->setDetail(Wording::labelled(tr("Data folder"), QDir::toNativeSeparators(desk.store.folder())));
        connect(m_ui.set, &QPushButton::clicked, this, [this] { set(); });
        connect(m_ui.again, &QLineEdit::returnPressed, m_ui.set, &QPushButton::click);
        connect(m_ui.pin, &QLineEdit::returnPressed, m_ui.again, qOverload<>(&QWidget::setFocus));
        connect(m_ui.clear, &QPushButton::clicked, this, [this] { store({}); });
        showState();
    }

private:
    void set()
    {
        if (const auto pin = validation::pin(m_ui.pin->text()); !pin)
            m_ui.state->warn(Wording::of(pin.error()));
        else if (*pin != m_ui.again->text())
            m_ui.state->warn(tr("The two PINs are not the same."));
        else
            store(*pin);
    }

    void store(const QString &pin)
    {
        m_lock.set(pin);
        m_players.refreshSchool();
        m_ui.pin->clear();
        m_ui.again->clear();
        showState();
    }

    void showState()
    {
        m_lock.fetchIsSet().then(this, [this](bool isSet) {
            m_ui.state->report({isSet ? tr("A PIN is set.") : tr("There is no PIN.")});
            m_ui.clear->setEnabled(isSet);
        });
    }

    Ui::PinForm m_ui{};
    storage::PinLock &m_lock;
    storage::PlayerDirectory &m_players;
};

} // namespace

QWidget *makePinForm(const TeachersDesk &desk, QWidget *parent)
{
    return new PinForm(desk, parent);
}

} // namespace widgets
