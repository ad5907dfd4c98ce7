#pragma once

#include "classroom/school.h"
#include "widgets/print/sheet.h"

namespace widgets {

void printMarkBook(Sheet &sheet, const QString &title, const classroom::MarkBook &book);
/// One line for each pupil in each week in which anyone has a mark or has practised.
QByteArray markBookCsv(const classroom::MarkBook &book);
/// To cut out.
void printSignInCards(Sheet &sheet, const classroom::SchoolClass &schoolClass,
                      const std::vector<classroom::Player> &pupils);

} // namespace widgets
