#pragma once

#include "storage/playerdirectory.h"
#include "widgets/window/leaf.h"

#include <QWidget>

namespace Ui {
class WhoIsPlaying;
}

namespace widgets {

/// The players' name cards, in place of a page.
class WhoIsPlaying : public Leaf {
    Q_OBJECT

public:
    WhoIsPlaying(storage::PlayerDirectory &players, QWidget *parent);
    ~WhoIsPlaying() override;

    Book::Paper paper() const override { return Book::Paper::LooseLeaf; }
    void takeFocus() override;
    /// Looks for a name.
    void type(const QString &text) override;

Q_SIGNALS:
    void chosen(const QString &id);
    void newPlayerRequested();

    void teacherRequested();

private:
    void showEvent(QShowEvent *event) override;
    void fill();

    storage::PlayerDirectory &m_players;
    std::unique_ptr<Ui::WhoIsPlaying> m_ui;
};

} // namespace widgets
