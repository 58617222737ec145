#include "core/stats/Planner.h"

#include "core/stats/Distributions.h"
#include "core/stats/Intervals.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace nrun::stats {
namespace {

constexpr Count mostExactPairs = 5000;

// The chance that McNemar's test rejects on the right side, given that so many pairs changed.
double powerGivenChanges(Count changed, double delta, double discordance)
{
    if (changed == 0)
        return 0;
    const auto m = static_cast<double>(changed);
    const double fewest = std::floor((m + z95 * std::sqrt(m)) / 2) + 1;
    return binomialUpperTail(m, fewest, std::min(1.0, (1 + std::abs(delta) / discordance) / 2));
}

// The smallest n for which `enough` holds, where it holds for all larger ones too.
template <class Enough>
Count firstEnough(Enough enough)
{
    Count high = 1;
    while (!enough(static_cast<double>(high)))
        high *= 2;
    Count low = high / 2;
    while (high - low > 1) {
        const Count middle = low + (high - low) / 2;
        (enough(static_cast<double>(middle)) ? high : low) = middle;
    }
    return high;
}

} // namespace

double pairedPower(Count pairs, double delta, double discordance)
{
    // Further than ten standard deviations from their mean, the numbers of changes weigh nothing.
    const auto n = static_cast<double>(pairs);
    const double reach = 10 * std::sqrt(n * discordance * (1 - discordance)) + 20;
    const auto last = static_cast<Count>(std::min(n, n * discordance + reach));
    double power = 0;
    for (auto changed = static_cast<Count>(std::max(0.0, n * discordance - reach)); changed <= last; ++changed) {
        power += binomialProbability(n, static_cast<double>(changed), discordance) *
                 powerGivenChanges(changed, delta, discordance);
    }
    return power;
}

PairsNeeded pairsNeeded(double delta, double discordance, double power)
{
    // Power is saw-toothed in n, so every n is tried. Each new pair updates the distribution of changed pairs.
    std::vector<double> chanceOfChanges{1.0};
    std::vector<double> powerGiven{0.0};
    for (Count pairs = 1; pairs <= mostExactPairs; ++pairs) {
        powerGiven.push_back(powerGivenChanges(pairs, delta, discordance));
        chanceOfChanges.push_back(0);
        double reached = 0;
        for (auto m = static_cast<size_t>(pairs); m > 0; --m) {
            const double chance = chanceOfChanges[m] * (1 - discordance) + chanceOfChanges[m - 1] * discordance;
            chanceOfChanges[m] = chance < 1e-200 ? 0 : chance; // Subnormal numbers are slow.
            reached += chance * powerGiven[m];
        }
        chanceOfChanges[0] *= 1 - discordance;
        if (reached >= power)
            return {pairs, reached};
    }
    const double root =
        (z95 * std::sqrt(discordance) + normalQuantile(power) * std::sqrt(discordance - delta * delta)) / delta;
    return {std::max(mostExactPairs + 1, static_cast<Count>(std::ceil(root * root))), {}};
}

Count trialsForHalfWidth(double rate, double halfWidth)
{
    return firstEnough([&](double n) {
        const Interval interval = wilson(rate * n, n);
        return interval.upper - interval.lower <= 2 * halfWidth;
    });
}

Count pairsForHalfWidth(double discordance, double halfWidth)
{
    return firstEnough([&](double n) { return tango(n, discordance * n / 2, discordance * n / 2).upper <= halfWidth; });
}

Count trialsToSeeTail(double rate, double confidence)
{
    // The allowance keeps a ratio that is a whole number from being rounded up.
    const double trials = std::log1p(-confidence) / std::log1p(-rate);
    return std::max<Count>(1, static_cast<Count>(std::ceil(trials * (1 - 1e-14))));
}

double zeroFailureBound(Count n, double confidence)
{
    return -std::expm1(std::log1p(-confidence) / static_cast<double>(n));
}

} // namespace nrun::stats
