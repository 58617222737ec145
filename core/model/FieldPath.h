#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace nrun {

/// A place inside JSON, such as `response.choices[0].message.content`.
struct FieldPath {
    using Step = std::variant<std::string, size_t>;

    std::string text;
    std::vector<Step> steps; ///< Empty where the text is no path, and can only be one whole key.

    explicit FieldPath(std::string_view path);
};

} // namespace nrun
