#pragma once

#include "storage/playerdirectory.h"
#include "widgets/window/leaf.h"

namespace Ui {
class Cover;
}

namespace widgets {

/// The closed book, whose label asks a new player's name, face and rough age.
class Cover : public Leaf {
    Q_OBJECT

public:
    Cover(storage::PlayerDirectory &players, QWidget *parent);
    ~Cover() override;

    Book::Paper paper() const override { return Book::Paper::None; }
    void takeFocus() override;
    void type(const QString &text) override;

Q_SIGNALS:
    void opened();
    void teacherRequested();

private:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void open();

    storage::PlayerDirectory &m_players;
    std::unique_ptr<Ui::Cover> m_ui;
};

} // namespace widgets
