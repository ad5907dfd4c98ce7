#pragma once

#include <QLabel>

namespace widgets {

/// Scaled to fit. The path is from words::pictureOf.
void paintWordPicture(QPainter &painter, const QRectF &box, const QString &path);

/// The picture of a word, beside its clue. It hides itself for a word that has none.
class WordPicture : public QLabel {
    Q_OBJECT

public:
    explicit WordPicture(QWidget *parent = nullptr);

    void display(const QString &word, const QString &language);
    QSize sizeHint() const override { return {fontMetrics().height() * 4, 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;

    QString m_path;
};

} // namespace widgets
