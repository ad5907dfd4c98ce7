#include "lists/sources/xml.h"

#include "lists/refusal.h"

namespace lists {

bool Xml::next()
{
    if (atEnd())
        return false;
    const TokenType token = readNext();
    m_depth += token == StartElement ? 1 : token == EndElement ? -1 : 0;
    m_hasEntities = token == DTD && !entityDeclarations().isEmpty();
    if (isTooDeep() || m_hasEntities)
        raiseError();
    return !hasError();
}

bool Xml::nextChild()
{
    while (next() && !isEndElement())
        if (isStartElement())
            return true;
    return false;
}

void Xml::skip()
{
    for (const int depth = m_depth; nextWithin(depth);) {
    }
}

QString Xml::ownText()
{
    QString own;
    for (const int depth = m_depth; nextWithin(depth);)
        if (isCharacters() && m_depth == depth)
            own += text();
    return own;
}

QString Xml::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute &each : attributes())
        if (each.name() == name)
            return each.value().toString();
    return {};
}

bool Xml::isTooDeep() const
{
    return m_depth > maxNesting;
}

} // namespace lists
