#include "lists/sources/json.h"

#include "core/count.h"
#include "lists/vocabulary.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lists {
namespace {

class JsonFlattener {
public:
    explicit JsonFlattener(const QString &text) : m_text(text) {}

    void add(const QJsonValue &value)
    {
        if (value.isArray())
            addArray(value.toArray());
        else if (value.isObject())
            addObject(value.toObject());
    }

    Page finish()
    {
        Page page{.isTable = true, .shape = m_shape};
        if (!m_columns.isEmpty())
            page.add(0, m_columns, Row::Names);
        for (int line = 0; const auto &[cells, mark] : m_rows)
            // Beside records, bare texts are about them.
            page.add(++line, cells, mark == Row::Plain ? (m_columns.isEmpty() ? Row::Item : Row::Aside) : mark);
        return page;
    }

private:
    static bool isList(const QJsonValue &value) { return value.isArray() || value.isObject(); }
    static QString textOf(const QJsonValue &value)
    {
        return value.isArray() ? value[0].toString() : value.toVariant().toString();
    }

    void append(const QStringList &cells, Row::Mark mark = Row::Item) { m_rows.emplace_back(cells, mark); }

    /// Qt sorts an object's keys, and a list must keep its order.
    QStringList keysInOrder(const QJsonObject &object)
    {
        static const QRegularExpression string(QStringLiteral(R"re("((?:[^"\\]++|\\.)*+)"\s*+(:)?)re"));
        if (m_places.isEmpty())
            for (const QRegularExpressionMatch &match : string.globalMatch(m_text))
                if (match.capturedLength(2) > 0) {
                    const QString key = match.captured(1);
                    const QString read =
                        key.contains(u'\\') ? QJsonDocument::fromJson("[\"" + key.toUtf8() + "\"]")[0].toString() : key;
                    m_places.insert(read, m_places.value(read, match.capturedStart()));
                }
        QStringList keys = object.keys();
        std::ranges::sort(keys, {}, [&](const QString &key) { return m_places.value(key); });
        return keys;
    }

    void addRecord(const QJsonObject &record)
    {
        constexpr int mostColumns = 16;
        if (m_columns.size() < mostColumns
            && std::ranges::any_of(record.keys(), [&](const QString &key) { return !m_columns.contains(key); }))
            for (const QString &key : keysInOrder(record))
                if (!m_columns.contains(key) && m_columns.size() < mostColumns)
                    m_columns << key;
        QStringList cells;
        for (const QString &column : std::as_const(m_columns))
            cells << textOf(record[column]);
        append(cells);
    }

    void addArray(const QJsonArray &array)
    {
        for (const QJsonValue item : array) {
            const QJsonObject object = item.toObject();
            const QStringList keys = object.keys();
            const bool holdsList = std::ranges::any_of(keys, [&](const QString &key) { return object[key].isArray(); })
                                   && std::ranges::none_of(keys, [&](const QString &key) {
                                          return object[key].isString() && columnNamed(key) == Term::Word;
                                      });
            if (holdsList)
                addObject(object);
            else if (item.isObject())
                addRecord(object);
            else
                append(item.isArray() ? item.toVariant().toStringList() : QStringList{textOf(item)}, Row::Plain);
        }
    }

    void addObject(const QJsonObject &object)
    {
        const QStringList keys = keysInOrder(object);
        const bool holdsLists = std::ranges::any_of(keys, [&](const QString &key) { return isList(object[key]); });
        const auto namesWords = [&](const QString &key) {
            return isList(object[key]) && columnNamed(key) == Term::Word;
        };
        const bool hasWords = std::ranges::any_of(keys, namesWords);
        for (const QString &key : keys) {
            const QJsonValue value = object[key];
            if (!holdsLists) {
                m_shape = Shape::Pairs;
                append({key, textOf(value)});
            } else if (isList(value) && key != u"tags" && (!hasWords || namesWords(key))) {
                if (columnNamed(key) != Term::Word
                    && std::count_if(object.begin(), object.begin() + std::min<qsizetype>(object.size(), 8), isList)
                           > 1)
                    append({key}, Row::Heading);
                add(value);
            } else if (key == u"title" || key == u"name") {
                append({textOf(value)}, Row::Heading);
            }
        }
    }

    const QString &m_text;
    QHash<QString, qsizetype> m_places;
    QStringList m_columns;
    std::vector<std::pair<QStringList, Row::Mark>> m_rows;
    Shape m_shape = Shape::Unknown;
};

} // namespace

PageResult readJson(const QString &text)
{
    if (text.count(u',') > maxListCells)
        return ListRefusal{ListProblem::TooManyCells};
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        return ListRefusal{ListProblem::BrokenJson, error.errorString(),
                           static_cast<int>(bytes.left(error.offset).count('\n')) + 1};
    JsonFlattener flattener(text);
    flattener.add(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
    return flattener.finish();
}

} // namespace lists
