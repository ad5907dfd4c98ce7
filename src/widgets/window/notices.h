#pragma once

#include "match/playroom.h"
#include "widgets/common/fitlabel.h"

class QAbstractButton;

namespace widgets {

/// The strip that tells of trouble with files. A notice stays until it is dismissed, and the warning that nothing is
/// being saved for as long as that is true.
class Notices : public QObject {
    Q_OBJECT
public:
    Notices(match::Playroom &room, FitLabel *text, QAbstractButton *dismiss);
    void add(const QString &notice);

private:
    void refresh();

    FitLabel *m_text;
    QAbstractButton *m_dismiss;
    QStringList m_waiting;
    bool m_isSaving = true;
};

} // namespace widgets
