#pragma once

#include "classroom/reports.h"

#include <QTableView>

namespace widgets {

/// Pupils by words, with a mark in each cell and the words standing upright above them.
class ReportTable : public QTableView {
    Q_OBJECT

public:
    explicit ReportTable(QWidget *parent = nullptr);

    void setReport(const classroom::ClassReport &report);
    const classroom::ClassReport &report() const;

Q_SIGNALS:
    void pupilChosen(const QString &id);

private:
    void keyPressEvent(QKeyEvent *event) override;

    class Model;
    Model *m_model;
};

/// What the marks mean.
class ReportLegend : public QWidget {
public:
    using QWidget::QWidget;
    QSize sizeHint() const override { return {0, fontMetrics().height() * 5 / 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace widgets
