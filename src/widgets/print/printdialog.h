#pragma once

#include "widgets/print/sheet.h"

class QWidget;

namespace widgets {

struct SheetChoice {
    quint64 version = 1; ///< The same one gives the same puzzle, so that answers can be printed later.
    bool isAnswers = false;
};

struct PrintJob {
    QString name;
    /// It must own all that it uses.
    std::function<void(Sheet &, SheetChoice)> print;
    bool hasAnswers = false; ///< It then comes in versions too.
    QString about = {};
    /// A file that goes with it.
    QString saveText = {};
    std::function<void(QWidget *)> save = {};
};

/// Previews each, and sends one to a printer or a PDF.
void showPrinting(QWidget *parent, const QString &title, std::vector<PrintJob> jobs, int first = 0);

} // namespace widgets
