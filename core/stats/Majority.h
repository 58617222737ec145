#pragma once

#include "core/stats/Count.h"

#include <optional>
#include <span>

namespace nrun::stats {

/// The scored trials of one class, and how many of them passed.
struct VoteClass {
    Count count = 0;
    Count passes = 0;
};

/// A value of majority@k.
struct Majority {
    double value = 0;
    bool exact = true; ///< False where it is the mean of 10,000 seeded draws.
};

/// The chance that the commonest class among k trials, drawn without replacement, passes. Ties split evenly, and a
/// winner scores its share of passes. No value for k > n.
std::optional<Majority> majorityAtK(std::span<const VoteClass> classes, Count k);

} // namespace nrun::stats
