#pragma once

#include <QXmlStreamReader>

namespace lists {

/// Qt's reader, which keeps every open element in memory, held to a depth.
class Xml : private QXmlStreamReader {
public:
    using QXmlStreamReader::errorString;
    using QXmlStreamReader::hasError;
    using QXmlStreamReader::isCharacters;
    using QXmlStreamReader::isEndElement;
    using QXmlStreamReader::isStartElement;
    using QXmlStreamReader::lineNumber;
    using QXmlStreamReader::name;
    using QXmlStreamReader::QXmlStreamReader;
    using QXmlStreamReader::text;

    /// False at the end, and at a fault.
    bool next();
    /// False at the end of the element whose start left the reader at that depth.
    bool nextWithin(int depth) { return next() && m_depth >= depth; }
    /// False at the end of the parent. Read or skip each child whole.
    bool nextChild();
    void skip();
    /// The element's own text, without that of its children.
    QString ownText();
    /// By its name without a prefix.
    QString attribute(QStringView name) const;
    int depth() const { return m_depth; }
    bool isTooDeep() const;
    bool hasEntities() const { return m_hasEntities; }

private:
    int m_depth = 0;
    bool m_hasEntities = false;
};

} // namespace lists
