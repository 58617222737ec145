#include "tests/support/Support.h"
#include <iostream>
#include <random>

namespace nrun {

namespace {

/// How often an arm fails, and how far its draws follow the seed: 1 where nothing but the seed decides.
struct PlantedArm {
    std::string name;
    Json settings;
    double failureRate = 0;
    double followsSeed = 1;
};

std::string simulate(const std::vector<PlantedArm>& arms, std::mt19937& random)
{
    // Not a library distribution, since those differ between standard libraries.
    const auto draw = [&] { return static_cast<double>(random()) / 4294967296.0; };
    std::array<double, 20> ofSeed{};
    std::ranges::generate(ofSeed, draw);
    std::string lines;
    for (const PlantedArm& arm : arms) {
        std::set<int> failing;
        for (size_t seed = 0; seed < ofSeed.size(); ++seed) {
            if ((draw() < arm.followsSeed ? ofSeed[seed] : draw()) < arm.failureRate)
                failing.insert(static_cast<int>(seed));
        }
        lines += seriesLines(arm.name, 20, failing, arm.settings);
    }
    return lines;
}

/// The full design: a deterministic arm, a path arm with and without the pinned runtime, and a second revision.
std::vector<PlantedArm> designFor(Hypothesis planted, double effect)
{
    const auto settings = [](double temperature, int concurrency, bool isPinned, const char* revision) {
        return Json{{"temperature", temperature},
                    {"concurrency", concurrency},
                    {"deterministic", isPinned},
                    {"revision", revision}};
    };
    const double sampled = planted == Hypothesis::H1 || planted == Hypothesis::H2 ? 0.4 : 0.15;
    const double greedy = planted == Hypothesis::H2 ? 0.45 : 0.02;
    return {{"baseline", settings(0.7, 1, true, "A"), sampled},
            {"deterministic", settings(0, 1, true, "A"), greedy, 0},
            {"control", settings(0.7, 1, false, "A"), sampled},
            {"path", settings(0.7, 8, false, "A"), sampled + (planted == Hypothesis::H3 ? effect : 0), 0.9},
            {"path-pinned", settings(0.7, 8, true, "A"), sampled},
            {"revision", settings(0.7, 1, true, "B"), sampled + (planted == Hypothesis::H4 ? effect : 0), 0.8}};
}

TEST(Simulation, WrongReadingsStayUnderFivePercent)
{
    constexpr int runs = 1000;
    std::mt19937 random(4711);
    const std::vector<std::pair<Hypothesis, double>> stories{{Hypothesis::H1, 0},   {Hypothesis::H2, 0},
                                                             {Hypothesis::H3, 0.3}, {Hypothesis::H3, 0.5},
                                                             {Hypothesis::H4, 0.3}, {Hypothesis::H4, 0.5}};
    for (const auto& [planted, effect] : stories) {
        std::map<Hypothesis, int> readings;
        for (int run = 0; run < runs; ++run)
            ++readings[findingsOf(simulate(designFor(planted, effect), random),
                                  R"({"arms":[{"name":"path","reference":"control"}]})")
                           .cases[0]
                           .reading.match];
        const int wrong = runs - readings[planted] - readings[Hypothesis::Unknown];
        std::cout << hypothesisNames[planted] << ", effect " << effect << ": right " << readings[planted]
                  << ", UNKNOWN " << readings[Hypothesis::Unknown] << ", wrong " << wrong << " of " << runs << '\n';
        EXPECT_LT(wrong, runs / 20);
        EXPECT_GT(readings[planted], wrong);
    }
}

} // namespace

} // namespace nrun
