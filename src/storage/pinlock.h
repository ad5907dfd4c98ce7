#pragma once

#include "storage/store.h"

namespace storage {

/// The optional PIN of a parent or teacher. It is read afresh each time, as another copy of the program may change it.
class PinLock {
public:
    struct Verdict {
        bool isRight = false;
        int waitSeconds = 0; ///< Before the next try is looked at.
        bool isKnown = true; ///< Otherwise the PIN cannot be read, and nothing is right.
    };

    explicit PinLock(Store &store, std::function<qint64()> nowSeconds = QDateTime::currentSecsSinceEpoch)
        : m_store(store), m_nowSeconds(std::move(nowSeconds))
    {
    }

    /// Also true while that cannot be known.
    QFuture<bool> fetchIsSet();
    /// An empty one removes it.
    void set(const QString &pin);
    QFuture<Verdict> check(const QString &pin);

private:
    Store &m_store;
    std::function<qint64()> m_nowSeconds;
};

} // namespace storage
