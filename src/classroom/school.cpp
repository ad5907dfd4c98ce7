#include "classroom/school.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace classroom {

const SchoolClass *School::named(const QString &name) const
{
    const auto found = std::ranges::find_if(classes, [&](const SchoolClass &each) {
        return !each.isPutAway && each.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == classes.end() || name.isEmpty() ? nullptr : &*found;
}

QSet<QString> School::listsAfter(Week week) const
{
    QSet<QString> later;
    QSet<QString> met;
    for (const SchoolClass &schoolClass : classes)
        for (const QMap<Week, QString> &cells : schoolClass.plan.columns)
            for (auto cell = cells.begin(); cell != cells.end(); ++cell)
                (cell.key() > week ? later : met) << *cell;
    return later - met;
}

QList<Test> School::testsIn(const QString &classId) const
{
    QList<Test> found = tests;
    found.removeIf([&](const Test &test) { return test.classId != classId; });
    return found;
}

SignIn signInOf(const Player &pupil, const SchoolClass &schoolClass)
{
    constexpr int pairs = signInPictures * (signInPictures - 1);
    const QByteArray hash =
        QCryptographicHash::hash((schoolClass.signInKey + pupil.id).toUtf8(), QCryptographicHash::Sha256);
    // The step shares no factor with the number of pairs, so a new card always differs from the last.
    const int pair = static_cast<int>(
        (qFromBigEndian<quint16>(hash.constData()) + 49U * static_cast<unsigned>(pupil.signInCard)) % pairs);
    return {pair % signInPictures, (pair % signInPictures + 1 + pair / signInPictures) % signInPictures};
}

} // namespace classroom
