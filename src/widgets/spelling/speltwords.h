#pragma once

#include "spelling/marking.h"
#include "widgets/look/motion.h"
#include "words/sounds.h"

#include <QLabel>

namespace widgets {

/// The word to be spelt: on show, under its cover, ticked, or below a try with the difference marked.
class SpeltWords : public QLabel {
    Q_OBJECT

public:
    explicit SpeltWords(QWidget *parent = nullptr);

    /// With `sounds`, it is shown in those parts.
    void showWord(const QString &word, bool isRight, const words::SoundParts &sounds = {});
    /// `isHeard` draws a loudspeaker on the cover.
    void cover(bool isHeard);
    void compare(const spelling::Comparison &comparison);

    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 3}; }

private:
    enum class Shown : quint8 { Word, Right, Cover, Speaker, Comparison };

    void present(Shown shown, const spelling::Comparison &words, const QString &spoken);
    void paintEvent(QPaintEvent *event) override;
    void paintCover(QPainter &painter);
    void paintComparison(QPainter &painter) const;
    void paintLetters(QPainter &painter, const QRectF &line, const spelling::MarkedWord &letters, const QFont &font,
                      bool isTry) const;

    Shown m_shown = Shown::Cover;
    spelling::Comparison m_words;
    words::SoundParts m_sounds;
    Motion m_arriving{this, 320};
};

} // namespace widgets
