#pragma once

#include "spelling/mistakes.h"
#include "words/dialect.h"
#include "words/wordlist.h"

#include <vector>

namespace classroom {

struct Slip {
    QString playerId;
    words::Entry entry;
    QString written;
    QString language;
};

/// A kind of mistake that several pupils share.
struct Lesson {
    spelling::Mistake::Kind kind = spelling::Mistake::Kind::Other;
    int pupils = 0;
    QStringList written = {};  ///< The commonest first.
    words::WordList list = {}; ///< Their words.
};

/// The most widely shared first.
std::vector<Lesson> lessonsFrom(const std::vector<Slip> &slips, words::Dialect dialect);

} // namespace classroom
