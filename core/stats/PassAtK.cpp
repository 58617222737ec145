#include "core/stats/PassAtK.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace nrun::stats {
namespace {

// The log of the chance that k draws miss all of `marked` trials. A sum, because differences of lgamma lose four
// digits at a million trials.
double logChanceToMiss(Count n, Count marked, Count k)
{
    double sum = 0;
    for (Count i = 0; i < std::min(marked, k); ++i)
        sum += std::log1p(-static_cast<double>(std::max(marked, k)) / static_cast<double>(n - i));
    return sum;
}

} // namespace

// Both keep exactly 0 and 1 for what is impossible or certain, even where a double would round to them.

std::optional<double> passAtK(Count n, Count passes, Count k)
{
    if (k < 1 || k > n)
        return {};
    if (passes + k > n)
        return 1.0;
    return passes == 0 ? 0.0 : std::min(-std::expm1(logChanceToMiss(n, passes, k)), std::nextafter(1.0, 0.0));
}

std::optional<double> passAllK(Count n, Count passes, Count k)
{
    if (k < 1 || k > n)
        return {};
    if (k > passes)
        return 0.0;
    return std::max(std::exp(logChanceToMiss(n, n - passes, k)), std::numeric_limits<double>::min());
}

} // namespace nrun::stats
