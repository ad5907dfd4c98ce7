#include "widgets/teacher/pintab.h"

#include "ui_pintab.h"
#include "widgets/controls/wording.h"
#include <QDir>

namespace widgets {
namespace {

class PinTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PinTab)

public:
    PinTab(storage::PinLock &lock, const QString &folder, QWidget *parent) : QWidget(parent), m_lock(lock)
    {
        m_ui.setupUi(this);
        m_ui.folder->setDetail(Wording::labelled(tr("Data folder"), QDir::toNativeSeparators(folder)));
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

    Ui::PinTab m_ui{};
    storage::PinLock &m_lock;
};

} // namespace

QWidget *makePinTab(storage::PinLock &lock, const QString &folder, QWidget *parent)
{
    return new PinTab(lock, folder, parent);
}

} // namespace widgets
