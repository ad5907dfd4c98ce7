#pragma once

#include "widgets/look/motion.h"
#include "words/alphabet.h"

#include <QLabel>

namespace widgets {

/// The word's blanks and letters, wrapped over as many lines as suit it.
class WordView : public QLabel {
    Q_OBJECT
public:
    explicit WordView(QWidget *parent = nullptr);

    /// Without capitals, the word is drawn as it is spelt.
    void setLettering(const words::Alphabet &alphabet, bool hasCapitals);
    /// `answer` fills the blanks of a lost round. Letters that were not there before land, unless the word is new.
    void display(const words::Spelling &found, const words::Spelling &answer, bool isNew);
    /// Shows a note in place of the word.
    void conceal(const QString &note);

    QSize sizeHint() const override { return {0, fontMetrics().height() * 3}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 2}; }

private:
    void paintEvent(QPaintEvent *event) override;
    void paintSlot(QPainter &painter, std::size_t index, const QRectF &box) const;
    QString textOf(std::size_t index) const;

    words::Alphabet m_alphabet;
    bool m_hasCapitals = true;
    words::Spelling m_found;
    words::Spelling m_answer;
    std::vector<bool> m_isFresh;
    Motion m_landing{this, 380};
};

} // namespace widgets
