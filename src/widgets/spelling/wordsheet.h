#pragma once

#include "spelling/sitting.h"

#include <QListWidget>

namespace widgets {

/// Words written down the page: a list to study, or a sitting with its marks. Each item's data is its word.
class WordSheet : public QListWidget {
    Q_OBJECT

public:
    explicit WordSheet(QWidget *parent = nullptr);

    void showForStudy(const std::vector<words::Entry> &entries, const QString &language);
    void showRecorded(const words::WordList &list);
    void showMarked(const spelling::Sitting &sitting);
    /// The marks without the words.
    void showUnnamed(const spelling::Sitting &sitting);

private:
    void resizeEvent(QResizeEvent *event) override;
    void add(const QIcon &icon, const QString &word, const QString &aside);
    void fitType();
};

} // namespace widgets
