#pragma once

#include "core/analysis/Findings.h"

namespace nrun {

/// Two trials on one seed.
struct TrialPair {
    TrialIndex reference = 0;
    TrialIndex probe = 0;
};

/// Pairs the answered trials of two series by seed. Scored trials pair first, and a seed that recurs pairs by order
/// of occurrence. There are no pairs where the plan says that seeds are unavailable.
std::vector<TrialPair> pairBySeed(const Findings& findings, const Series& reference, const Series& probe);

/// Compares a series with its reference, if both have something scored.
std::optional<Comparison> compare(const Findings& findings, const Series& probe);

} // namespace nrun
