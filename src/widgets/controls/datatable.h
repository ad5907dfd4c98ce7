#pragma once

#include <QTableView>

#include <vector>

namespace widgets {

/// One cell: what is shown, and the number that it sorts by, if it is one.
struct Datum {
    Datum(QString text) : text(std::move(text)) {}
    Datum(int count);
    Datum(double number, QString text) : text(std::move(text)), number(number) {}
    static Datum decimal(double number);
    static Datum percent(double share);

    QString text;
    std::optional<double> number;
};

struct DataRows {
    QStringList headers;
    std::vector<std::vector<Datum>> rows = {};
};

/// A read-only table that sorts by any column, and says something helpful while it is empty.
class DataTable : public QTableView {
public:
    explicit DataTable(QWidget *parent = nullptr);
    /// `wideColumn` takes the spare width.
    void setRows(DataRows rows, int wideColumn = 0);
    void setEmptyText(const QString &text);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void shareOutWidth();

    class Model;
    Model *m_model;
    int m_wideColumn = 0;
    QString m_emptyText;
};

} // namespace widgets
