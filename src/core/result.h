#pragma once

#include <optional>
#include <utility>
#include <variant>

namespace core {

/// A value, or the typed reason why there is none.
template <typename Value, typename Error> class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Value &operator*() const { return std::get<0>(m_content); }
    const Value *operator->() const { return &std::get<0>(m_content); }
    Value &operator*() { return std::get<0>(m_content); }
    Value *operator->() { return &std::get<0>(m_content); }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

/// Success, or the typed reason for a refusal. Like any Result, it is true on success.
template <typename Error> class Result<void, Error> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error &error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace core
