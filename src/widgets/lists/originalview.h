#pragma once

#include "lists/reader.h"
#include <QPlainTextEdit>
#include <memory>

namespace widgets {

using SharedReading = std::shared_ptr<const lists::Reading>;

/// The text of a source as it stands, marked with what was made of it. A piece of it can be selected by mouse or keys.
class OriginalView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit OriginalView(QWidget *parent = nullptr);

    void display(const SharedReading &reading);
    void goTo(qsizetype position);
    /// What is selected, or else the word at the cursor, as an example without a clue.
    lists::Example selected() const;
    /// Those of the cursor's line.
    std::span<const lists::Marking> markingsHere() const;
    /// The cursor's, as the source counts them.
    int line() const;

Q_SIGNALS:
    void entered();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    std::span<const lists::Marking> markingsBetween(qsizetype start, qsizetype end) const;
    void markWhatIsInSight();

    SharedReading m_reading;
};

} // namespace widgets
