#pragma once

#include "core/stats/Count.h"

#include <optional>

namespace nrun::stats {

/// The exact chance that the 95% interval of so many pairs excludes 0 on the right side. `discordance` is the share
/// of pairs that change either way, and is at least the size of `delta`.
double pairedPower(Count pairs, double delta, double discordance);

/// How many pairs find a delta.
struct PairsNeeded {
    Count pairs = 0;
    std::optional<double> power; ///< No value past 5,000 pairs, where the count is Connor's approximation.
};

/// The fewest pairs that reach the power.
PairsNeeded pairsNeeded(double delta, double discordance, double power);

/// The fewest trials for which Wilson's interval at this rate is no wider than twice `halfWidth`.
Count trialsForHalfWidth(double rate, double halfWidth);

/// The same for Tango's interval, with the changed pairs split evenly.
Count pairsForHalfWidth(double discordance, double halfWidth);

/// The fewest trials that show a tail of this rate at least once, with this confidence.
Count trialsToSeeTail(double rate, double confidence);

/// The highest failure rate that n trials with no failure still allow.
double zeroFailureBound(Count n, double confidence);

} // namespace nrun::stats
