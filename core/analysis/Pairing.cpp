#include "core/analysis/Pairing.h"

#include "core/analysis/Levels.h"
#include "core/analysis/Roles.h"

namespace nrun {
namespace {

struct SeededTrial {
    ValueId seed = missing;
    bool isUnscored = false;
    TrialIndex trial = 0;
};

std::vector<SeededTrial> answeredBySeed(const Findings& findings, const Series& series)
{
    const Column& seeds = findings.label(Field::Seed);
    std::vector<SeededTrial> trials;
    trials.reserve(static_cast<size_t>(series.tally.answered()));
    for (const TrialIndex trial : findings.counted(series)) {
        if (seeds[trial] != missing && findings.outcome[trial] != Outcome::Errored)
            trials.push_back({seeds[trial], findings.outcome[trial] == Outcome::Unscored, trial});
    }
    const auto key = [](const SeededTrial& one) { return std::pair(one.seed, one.isUnscored); };
    if (!std::ranges::is_sorted(trials, {}, key))
        std::ranges::stable_sort(trials, {}, key);
    return trials;
}

} // namespace

std::vector<TrialPair> pairBySeed(const Findings& findings, const Series& reference, const Series& probe)
{
    std::vector<TrialPair> pairs;
    if (findings.study.plan.seedsUnavailable || findings.label(Field::Seed).isBlank())
        return pairs;
    const std::vector<SeededTrial> left = answeredBySeed(findings, reference);
    const std::vector<SeededTrial> right = answeredBySeed(findings, probe);
    pairs.reserve(std::min(left.size(), right.size()));
    for (size_t l = 0, r = 0; l < left.size() && r < right.size();) {
        if (left[l].seed == right[r].seed)
            pairs.push_back({left[l++].trial, right[r++].trial});
        else
            ++(left[l].seed < right[r].seed ? l : r);
    }
    return pairs;
}

std::optional<Comparison> compare(const Findings& findings, const Series& probe)
{
    const Series* reference = findings.referenceOf(probe);
    if (reference == nullptr || reference->tally.n() == 0 || probe.tally.n() == 0)
        return {};
    Comparison comparison{.reference = findings.idOf(*reference)};
    const bool canFlip =
        isPathRole(findings.roleOf(probe)) && findings.isAtZero(probe) && findings.isAtZero(*reference);
    const LevelKeys signature(findings, Level::Signature);
    for (const auto [before, after] : pairBySeed(findings, *reference, probe)) {
        if (canFlip && signature(before) != 0 && signature(after) != 0 && signature(before) != signature(after))
            ++comparison.loadFlips;
        const Outcome was = findings.outcome[before];
        const Outcome is = findings.outcome[after];
        if (was == Outcome::Unscored || is == Outcome::Unscored)
            continue;
        ++comparison.counts.pairs;
        if (was != is)
            ++(was == Outcome::Passed ? comparison.counts.broke : comparison.counts.fixed);
    }
    comparison.delta = comparison.isPaired() ? stats::pairedDelta(comparison.counts)
                                             : stats::unpairedDelta(reference->tally.failures, reference->tally.n(),
                                                                    probe.tally.failures, probe.tally.n());
    const Count size = findings.study.plan.seedsUnavailable ? std::min(reference->tally.n(), probe.tally.n())
                                                            : comparison.counts.pairs;
    comparison.servesForecasts = size >= stats::fewestTrials;
    return comparison;
}

} // namespace nrun
