#include "core/stats/Shape.h"

#include <numeric>

namespace nrun::stats {

Shape shapeOf(std::span<const Count> counts)
{
    const Count n = std::accumulate(counts.begin(), counts.end(), Count{0});
    if (n < fewestTrials)
        return Shape::TooFew;
    if (counts.size() == 1)
        return Shape::Stable;
    if (4 * counts[1] >= n)
        return Shape::TwoModes;
    const Count rest = n - counts[0];
    return (counts.size() >= 4 && 2 * counts[1] <= rest) || 20 * rest < n ? Shape::LongTail : Shape::Spread;
}

} // namespace nrun::stats
