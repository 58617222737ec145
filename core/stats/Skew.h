#pragma once

#include "core/stats/Contingency.h"

#include <optional>

namespace nrun::stats {

/// Numbers are grouped by thresholds, labels one against the rest.
enum class Scale : uint8_t { Numbers, Labels };

/// The trials that share one value, which is known by its rank: rising for numbers, byte order for labels.
struct ValueTally {
    uint32_t rank = 0;
    Count count = 0;
    Count flagged = 0;
};

/// A tally for each value, in rising rank.
using Tallies = std::vector<ValueTally>;

/// Sorts tallies and adds up those of one value.
Tallies merged(Tallies tallies);

/// A group of values against the rest: those up to the rank for numbers, the rank itself for labels.
struct SkewGroup {
    uint32_t rank = 0;
    Table table;
    double p = 1;
    bool largeEnough = true; ///< False for an odds ratio strictly between 2/3 and 3/2.
};

/// Whether flags gather at some values.
struct SkewTest {
    std::vector<SkewGroup> groups;
    SkewGroup strongest;
    double p = 1; ///< The strongest group's, times the number of groups.
};

/// Fisher's mid-p for each candidate group. There is no test with no group of three a side, or with equal flags.
std::optional<SkewTest> skewTest(const Tallies& tallies, Scale scale);

/// The same over several strata, by Cochran-Mantel-Haenszel on groups from the pooled values.
std::optional<SkewTest> pooledSkewTest(std::span<const Tallies> strata, Scale scale);

} // namespace nrun::stats
