#pragma once

#include <array>
#include <string_view>

namespace nrun::fuzz {

/// Something that takes any bytes, and must end in a result or an Error.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view bytes);
};

/// records, paths, plans and investigations.
const std::array<FuzzTarget, 4>& targets();

} // namespace nrun::fuzz
