#pragma once

#include "widgets/lists/previewmodel.h"

#include <QWidget>

class QButtonGroup;

namespace Ui {
class ListPreview;
}

namespace widgets {

/// Shows how a source was read, and lets each guess be overruled.
class ListPreview : public QWidget {
    Q_OBJECT

public:
    explicit ListPreview(QWidget *parent = nullptr);
    ~ListPreview() override;

    const lists::Choices &choices() const { return m_choices; }
    /// For a new source.
    void forgetChoices();
    void display(const SharedReading &reading);
    void setGlossary(const std::shared_ptr<const words::Glossary> &glossary);
    /// As the answer about capitals has them, if one was given.
    std::vector<words::Entry> withCapitalsSettled(std::vector<words::Entry> entries) const;
    void swapColumns();
    /// Empty if nothing is in doubt.
    QString question() const;

Q_SIGNALS:
    /// The source must be read again.
    void choicesChanged();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showOptions();
    void showRoles();
    void showDoubt();
    QButtonGroup *addRoleButtons(int column);
    const lists::Doubt *openDoubt() const;
    QString questionOnCapitals() const;
    void answer(bool isYes);
    void setRole(int column, lists::ColumnRole role);
    void toggleRow(const QModelIndex &index);
    void choose(const lists::Choices &choices);

    std::unique_ptr<Ui::ListPreview> m_ui;
    PreviewModel m_model;
    SharedReading m_reading;
    lists::Choices m_choices;
    QList<lists::Doubt::Kind> m_answered;
    std::shared_ptr<const words::Glossary> m_glossary;
    std::optional<bool> m_keepsCapitals;
};

} // namespace widgets
