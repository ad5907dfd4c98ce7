#pragma once

#include "play/matchcontroller.h"
#include "widgets/window/leaf.h"

namespace Ui {
class ReviewPage;
}

namespace widgets {

/// What the two games' reviews share: picking a finished game, and stepping through it by moves or by lessons.
class ReviewPage : public Leaf {
    Q_OBJECT

public:
    ~ReviewPage() override;
    void takeFocus() override;

protected:
    ReviewPage(play::MatchController &controller, QWidget *parent);

    virtual QString titleOf(const play::Record &record) const = 0;
    /// Begins on game(), and calls setSteps() once it has been worked out.
    virtual void study() = 0;
    /// Only while there are steps.
    virtual void showStep() = 0;

    /// The lessons are the steps most worth seeing, and it turns to the first of them.
    void setSteps(int count, std::vector<int> lessons);
    int step() const { return m_step; }
    /// Whether another move is being tried in place of this step's.
    bool isRetrying() const { return m_isRetrying; }
    /// Newest first.
    const std::vector<play::SharedRecord> &games() const { return m_games; }
    const play::Record &game() const;
    const QString &playerId() const { return m_playerId; }
    int seatIn(const play::Record &record) const { return record.seats[0].playerId == m_playerId ? 0 : 1; }
    Ui::ReviewPage &ui() const { return *m_ui; }

private:
    void list(const std::vector<play::SharedRecord> &games);
    void turnTo(int step);

    std::unique_ptr<Ui::ReviewPage> m_ui;
    QString m_playerId;
    std::vector<play::SharedRecord> m_games;
    std::vector<int> m_lessons;
    int m_steps = 0;
    int m_step = 0;
    bool m_isRetrying = false;
};

} // namespace widgets
