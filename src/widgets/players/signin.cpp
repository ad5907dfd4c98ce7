#include "widgets/players/signin.h"

#include "classroom/pin.h"
#include "ui_signindialog.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/network/passpictures.h"
#include "widgets/players/doodledfaces.h"

#include <QDateTime>

namespace widgets {
namespace {

class SignInDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(SignInDialog)

public:
    SignInDialog(const classroom::Player &pupil, classroom::SignIn right, QWidget *parent, std::function<void()> act)
        : Dialog(parent), m_id(pupil.id), m_right(right), m_act(std::move(act))
    {
        constexpr int across = 4;
        m_ui.setupUi(this);
        m_ui.name->setText(pupil.name);
        m_ui.face->markAsTelling();
        m_ui.face->setPicture(facePicture(faceOf(pupil)));
        m_ui.status->setProminent();
        m_ui.status->setMessage({tr("Click your two pictures.")});
        for (int picture = 0; picture < classroom::signInPictures; ++picture) {
            auto *button = new QPushButton(QIcon(QPixmap::fromImage(PassPictures::imageOf(picture))), {}, this);
            button->setObjectName(QStringLiteral("picture%1").arg(picture));
            button->setAccessibleName(PassPictures::pictureNumbered(picture).second);
            button->setAutoDefault(false);
            button->setCheckable(true);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
            ignoreDoubleClicks(button);
            onClick(button, [this, button, picture] { pick(button, picture); });
            m_ui.pictures->addWidget(button, picture / across, picture % across);
        }
        onClick(m_ui.cancel, [this] { reject(); });
        m_ui.pictures->itemAt(0)->widget()->setFocus();
    }

private:
    void resizeEvent(QResizeEvent *) override
    {
        for (int index = 0; index < m_ui.pictures->count(); ++index) {
            auto *button = static_cast<QPushButton *>(m_ui.pictures->itemAt(index)->widget());
            const int side = std::min(button->width(), button->height()) * 3 / 5;
            button->setIconSize({side, side});
        }
    }

    void pick(QPushButton *button, int picture)
    {
        // A dialog that is closed and opened again must not start the count afresh.
        static QHash<QString, classroom::PinTries> tries;
        if (m_first == nullptr || m_first == button) {
            m_first = button->isChecked() ? button : nullptr;
            m_firstPicture = picture;
            return;
        }
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        const bool isWaiting = tries[m_id].secondsToWait(now) > 0;
        const bool isRight = !isWaiting && m_right == classroom::SignIn{m_firstPicture, picture};
        if (!isWaiting)
            tries[m_id] = tries[m_id].after(isRight, now);
        if (isRight) {
            accept();
            return m_act();
        }
        std::exchange(m_first, nullptr)->setChecked(false);
        button->setChecked(false);
        m_ui.status->warn(tries[m_id].secondsToWait(now) > 0 ? tr("Wait a little, or ask your teacher.")
                                                             : tr("Not those. Look at your card, and try again."));
    }

    Ui::SignInDialog m_ui{};
    QString m_id;
    classroom::SignIn m_right;
    std::function<void()> m_act;
    QPushButton *m_first = nullptr;
    int m_firstPicture = 0;
};

} // namespace

void whenSignedIn(const storage::PlayerDirectory &players, const QString &playerId, QWidget *parent,
                  const std::function<void()> &act)
{
    const classroom::Player *pupil = players.byId(playerId);
    if (pupil == nullptr || !players.school().classOf(*pupil).signsIn)
        return act();
    (new SignInDialog(*pupil, signInOf(*pupil, players.school().classOf(*pupil)), parent, act))->present(24, 22);
}

} // namespace widgets
