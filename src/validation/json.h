#pragma once

#include "core/names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace validation {

template <typename Enum> std::optional<Enum> enumFrom(const QJsonValue &value)
{
    return core::valueNamed<Enum>(value.toString().toStdString());
}

template <typename Items, typename Convert> QJsonArray arrayOf(const Items &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(convert(item));
    return array;
}

/// Nothing unless the value is an array and every element converts.
template <typename Item, typename Convert>
std::optional<std::vector<Item>> listFrom(const QJsonValue &value, Convert convert)
{
    if (!value.isArray())
        return std::nullopt;
    std::vector<Item> items;
    const QJsonArray array = value.toArray();
    for (const QJsonValue element : array) {
        const std::optional<Item> item = convert(element);
        if (!item)
            return std::nullopt;
        items.push_back(*item);
    }
    return items;
}

} // namespace validation
