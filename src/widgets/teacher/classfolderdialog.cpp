#include "widgets/teacher/classfolderdialog.h"

#include "ui_classfolderdialog.h"
#include "widgets/controls/dialog.h"
#include <QFileDialog>

namespace widgets {

namespace {

class ClassFolderDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ClassFolderDialog)
    using Refusal = storage::FolderRefusal;

public:
    ClassFolderDialog(storage::Store &store, QWidget *parent) : Dialog(parent), m_store(store)
    {
        const bool isSharing = !store.classFolder().isEmpty();
        m_ui.setupUi(this);
        m_ui.about->setMuted(false);
        m_ui.about->setDetail(tr(
            "To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them."));
        m_ui.path->setText(QDir::toNativeSeparators(store.classFolder()));
        m_ui.leave->setVisible(isSharing);
        m_ui.state->setDetail(
            !isSharing      ? tr("What is on this computer stays on it too, and is shown again if you stop sharing.")
            : store.fault() ? tr("This computer uses that folder, but cannot save there just now.")
                            : tr("This computer uses that folder."));
        onClick(m_ui.browse, [this] { browse(); });
        onClick(m_ui.cancel, [this] { reject(); });
        onClick(m_ui.leave, [this] { choose({}); });
        onClick(m_ui.use, [this] {
            const QString path = QDir::fromNativeSeparators(m_ui.path->text().trimmed().remove(u'"'));
            path.isEmpty() ? browse() : choose(path);
        });
    }

private:
    static QString wordsFor(const Refusal &refusal)
    {
        switch (refusal.problem) {
        case Refusal::Problem::Missing: return tr("There is no such folder. Check that its drive is connected.");
        case Refusal::Problem::OwnFolder:
            return tr("This computer keeps its own data there, or uses that folder already.");
        case Refusal::Problem::NotWritable: break;
        }
        return tr("That folder cannot be written to: %1.").arg(refusal.cause);
    }

    void browse()
    {
        QFileDialog *chooser = makeFileChooser(this, windowTitle());
        chooser->setFileMode(QFileDialog::Directory);
        connect(chooser, &QFileDialog::fileSelected, this,
                [this](const QString &path) { m_ui.path->setText(QDir::toNativeSeparators(path)); });
        chooser->open();
    }

    void choose(const QString &path)
    {
        m_ui.state->setDetail(tr("Please wait…"));
        m_store.chooseClassFolder(path, m_ui.bring->isChecked())
            .then(this, [this](const core::Result<void, Refusal> &chosen) {
                chosen ? accept() : m_ui.state->warn(wordsFor(chosen.error()));
            });
    }

    Ui::ClassFolderDialog m_ui{};
    storage::Store &m_store;
};

} // namespace

void showClassFolder(storage::Store &store, QWidget *parent)
{
    (new ClassFolderDialog(store, parent))->present(30);
}

} // namespace widgets
