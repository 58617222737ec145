#pragma once

#include "core/stats/Count.h"

#include <span>

namespace nrun::stats {

/// Fewer trials or pairs than this show no shape and settle no forecast.
inline constexpr Count fewestTrials = 10;

/// What a histogram looks like.
enum class Shape : uint8_t { TooFew, Stable, TwoModes, LongTail, Spread };

/// The shape of class counts, given in falling order.
Shape shapeOf(std::span<const Count> counts);

} // namespace nrun::stats
