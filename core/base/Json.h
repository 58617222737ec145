#pragma once

#include <nlohmann/json.hpp>

namespace nrun {

/// JSON that keeps its keys in the order in which they were written.
using Json = nlohmann::ordered_json;

/// JSON as text. Bytes that are not UTF-8 become U+FFFD.
template <class AnyJson>
std::string jsonText(const AnyJson& json, int indent = -1)
{
    return json.dump(indent, ' ', false, AnyJson::error_handler_t::replace);
}

/// An object that is kept as text, which is empty where there is none.
inline Json objectIn(const std::string& text)
{
    return text.empty() ? Json::object() : Json::parse(text);
}

/// A value, or null for none.
template <class Value>
Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

} // namespace nrun
