#pragma once

#include "core/stats/Count.h"

#include <optional>

namespace nrun::stats {

/// The chance that any of k trials, drawn from n without replacement, passes. No value for k > n.
std::optional<double> passAtK(Count n, Count passes, Count k);

/// The chance that all k pass. No value for k > n.
std::optional<double> passAllK(Count n, Count passes, Count k);

} // namespace nrun::stats
