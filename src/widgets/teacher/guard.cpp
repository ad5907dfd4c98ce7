#include "widgets/teacher/guard.h"

#include "ui_pindialog.h"
#include "widgets/controls/dialog.h"

#include <QPushButton>

namespace widgets {
namespace {

class PinDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PinDialog)

public:
    PinDialog(storage::PinLock &lock, QWidget *parent, const std::function<void()> &act) : Dialog(parent)
    {
        m_ui.setupUi(this);
        connect(m_ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_ui.buttons, &QDialogButtonBox::accepted, this, [this, &lock, act] {
            m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
            lock.check(m_ui.pin->text()).then(this, [this, act](const storage::PinLock::Verdict &verdict) {
                answer(verdict, act);
            });
        });
    }

private:
    void answer(const storage::PinLock::Verdict &verdict, const std::function<void()> &act)
    {
        if (verdict.isRight && isVisible()) {
            accept();
            return act();
        }
        m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
        m_ui.pin->clear();
        m_ui.pin->setFocus();
        m_ui.problem->warn(
            !verdict.isKnown
                ? tr("The PIN cannot be checked: the class folder is away, or a file in it cannot be read.")
            : verdict.waitSeconds > 0 ? tr("Too many wrong tries. Wait %n seconds.", nullptr, verdict.waitSeconds)
                                      : tr("That is not the PIN."));
    }

    Ui::PinDialog m_ui{};
};

} // namespace

void unlessTesting(const classroom::School &school, const QString &classId, bool isBehindPin, QWidget *parent,
                   const std::function<void()> &act)
{
    if (school.testsIn(classId).isEmpty() || (isBehindPin && school.hasPin))
        return act();
    tell(
        parent,
        isBehindPin
            ? PinDialog::tr(
                  "A test is open, and with no PIN any pupil could look here. Close the test first, or set a PIN under Settings.")
            : PinDialog::tr("This waits until the spelling test is over."));
}

void Guard::whenAllowed(QWidget *parent, const std::function<void()> &act) const
{
    if (m_lock == nullptr)
        return act();
    m_lock->fetchIsSet().then(parent, [lock = m_lock, parent, act](bool isSet) {
        // A shortcut that was pressed twice has opened something already.
        if (std::ranges::any_of(parent->findChildren<QDialog *>(), &QWidget::isVisible))
            return;
        if (isSet)
            (new PinDialog(*lock, parent, act))->present(20);
        else
            act();
    });
}

} // namespace widgets
