#pragma once

#include <functional>

namespace nrun::stats {

/// The z that leaves (1 - confidence) / 2 in each tail of the normal distribution.
double twoSidedZ(double confidence);

/// The value that the standard normal distribution stays below with this probability.
double normalQuantile(double probability);

/// The t that leaves 2.5% in each tail.
double studentT95(double degreesOfFreedom);

/// The upper tail of chi-squared with one degree of freedom.
double chiSquaredTail(double statistic);

/// The chance of `successes` or more in `trials`.
double binomialUpperTail(double trials, double successes, double probability);

/// The chance of exactly `successes` in `trials`.
double binomialProbability(double trials, double successes, double probability);

/// Where a function that changes sign between `low` and `high` is zero, to the last few bits.
double findRoot(const std::function<double(double)>& function, double low, double high);

} // namespace nrun::stats
