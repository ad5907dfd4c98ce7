#pragma once

#include "widgets/lists/originalview.h"
#include "words/glossary.h"
#include "words/typos.h"
#include <QWidget>
#include <memory>

namespace Ui {
class ListPreview;
}

namespace widgets {

/// Shows a source beside what was read of it. It asks about each doubt in turn, and takes examples.
class ListPreview : public QWidget {
    Q_OBJECT
public:
    explicit ListPreview(QWidget *parent = nullptr);
    ~ListPreview() override;

    const lists::Choices &choices() const { return m_choices; }
    /// For a new source.
    void forgetChoices();
    /// For when the latest choice was refused.
    void takeBackChoice() { m_choices = m_choicesShown; }
    void display(const SharedReading &reading);
    /// What it needs to ask about capitals and typing errors.
    void setChecks(const std::shared_ptr<const words::Glossary> &glossary, std::vector<words::Typo> typos);
    /// As the answers about those have them.
    std::vector<words::Entry> corrected(std::vector<words::Entry> entries) const;
    void swapColumns();
    /// Empty if nothing is in doubt.
    QString question() const;

Q_SIGNALS:
    /// The source must be read again.
    void choicesChanged();

private:
    void showOptions();
    void showDoubt();
    void showLine();
    const lists::Doubt *openDoubt() const;
    const words::Typo *openTypo() const;
    QString questionOnCapitals() const;
    void answer(bool isYes);
    void takeWord();
    void takeMeaning();
    bool isLineKept() const;

    std::unique_ptr<Ui::ListPreview> m_ui;
    SharedReading m_reading;
    lists::Choices m_choices;
    lists::Choices m_choicesShown;
    QList<lists::Doubt::Kind> m_answered;
    std::shared_ptr<const words::Glossary> m_glossary;
    std::optional<bool> m_keepsCapitals;
    QString m_said;
    std::vector<words::Typo> m_typos;
    QHash<QString, QString> m_spellings; ///< For each word that was queried.
};

} // namespace widgets
