#pragma once

#include "net/doorway.h"

#include <QWidget>

#include <optional>

namespace widgets {

/// The three pictures that a host and a guest compare, each with its name.
class PassPictures : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void display(const std::optional<net::Pictures> &pictures);
    static QString namesOf(const net::Pictures &pictures);
    QSize sizeHint() const override { return {fontMetrics().height() * 11, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    /// Its word in English, by which it is found, and in the language of the interface.
    static std::pair<QString, QString> pictureNumbered(int number);
    static QImage imageOf(int number);

private:
    void paintEvent(QPaintEvent *event) override;

    std::optional<net::Pictures> m_pictures;
};

} // namespace widgets
