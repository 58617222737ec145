// The only file that includes Boost.Math, whose headers are slow to compile.
#include "core/stats/Distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace nrun::stats {
namespace {

// Long doubles would be several times slower, and differ between processors.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Binomial = boost::math::binomial_distribution<double, InDoubles>;

} // namespace

double normalQuantile(double probability)
{
    return quantile(boost::math::normal_distribution<double, InDoubles>(), probability);
}

double twoSidedZ(double confidence)
{
    return -normalQuantile((1 - confidence) / 2);
}

double studentT95(double degreesOfFreedom)
{
    return quantile(boost::math::students_t_distribution<double, InDoubles>(degreesOfFreedom), 0.975);
}

double chiSquaredTail(double statistic)
{
    return std::erfc(std::sqrt(statistic / 2));
}

double binomialUpperTail(double trials, double successes, double probability)
{
    if (successes <= 0)
        return 1;
    return successes > trials ? 0 : cdf(complement(Binomial(trials, probability), successes - 1));
}

double binomialProbability(double trials, double successes, double probability)
{
    return pdf(Binomial(trials, probability), successes);
}

double findRoot(const std::function<double(double)>& function, double low, double high)
{
    std::uintmax_t steps = 200;
    const auto closeEnough = [](double a, double b) { return std::abs(a - b) <= 1e-15; };
    const auto [a, b] = boost::math::tools::toms748_solve(function, low, high, closeEnough, steps);
    return (a + b) / 2;
}

} // namespace nrun::stats
