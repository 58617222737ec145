#pragma once

#include "core/base/Names.h"

namespace nrun {

/// The stories that trials can match.
enum class Hypothesis : uint8_t { H1, H2, H3, H4, Unknown };
inline constexpr auto hypothesisNames = namesOf<Hypothesis>("H1", "H2", "H3", "H4", "UNKNOWN");
inline constexpr std::array forecastHypotheses{Hypothesis::H1, Hypothesis::H2, Hypothesis::H3, Hypothesis::H4};

} // namespace nrun
