#include "core/stats/Skew.h"

#include <algorithm>

namespace nrun::stats {
namespace {

Table tableAt(const Tallies& tallies, Scale scale, uint32_t rank)
{
    Table table;
    for (const ValueTally& tally : tallies) {
        const bool inside = scale == Scale::Numbers ? tally.rank <= rank : tally.rank == rank;
        (inside ? table.insideFlagged : table.outsideFlagged) += tally.flagged;
        (inside ? table.insideClear : table.outsideClear) += tally.count - tally.flagged;
    }
    return table;
}

std::vector<uint32_t> quartileRanks(const Tallies& tallies)
{
    Count n = 0;
    for (const ValueTally& tally : tallies)
        n += tally.count;
    std::vector<uint32_t> ranks;
    for (Count quarter = 1; quarter <= 3; ++quarter) {
        Count below = 0;
        Count nearest = 4 * n;
        uint32_t rank = 0;
        for (const ValueTally& tally : std::span(tallies).first(tallies.size() - 1)) {
            below += tally.count;
            if (const Count distance = std::abs(4 * below - quarter * n); distance < nearest) {
                nearest = distance;
                rank = tally.rank;
            }
        }
        if (ranks.empty() || ranks.back() != rank)
            ranks.push_back(rank);
    }
    return ranks;
}

std::vector<uint32_t> commonestRanks(Tallies tallies)
{
    std::ranges::stable_sort(tallies, std::greater{}, &ValueTally::count);
    tallies.resize(tallies.size() == 2 ? 1 : std::min<size_t>(tallies.size(), 8));
    std::vector<uint32_t> ranks(tallies.size());
    std::ranges::transform(tallies, ranks.begin(), &ValueTally::rank);
    return ranks;
}

// `judge` fills in a candidate group's p-value.
template <class Judge>
std::optional<SkewTest> testGroups(const Tallies& tallies, Scale scale, Judge judge)
{
    if (tallies.size() < 2)
        return {};
    SkewTest test;
    for (const uint32_t rank : scale == Scale::Numbers ? quartileRanks(tallies) : commonestRanks(tallies)) {
        SkewGroup group{rank, tableAt(tallies, scale, rank)};
        if (group.table.flagged() == 0 || group.table.flagged() == group.table.total())
            return {};
        if (std::min(group.table.inside(), group.table.outside()) < 3)
            continue;
        judge(group);
        test.groups.push_back(group);
        if (group.largeEnough && group.p < test.strongest.p)
            test.strongest = group;
    }
    if (test.groups.empty())
        return {};
    test.p = std::min(1.0, test.strongest.p * static_cast<double>(test.groups.size()));
    return test;
}

} // namespace

Tallies merged(Tallies tallies)
{
    std::ranges::sort(tallies, {}, &ValueTally::rank);
    size_t kept = 0;
    for (const ValueTally tally : tallies) {
        if (kept == 0 || tallies[kept - 1].rank != tally.rank)
            tallies[kept++] = {tally.rank};
        tallies[kept - 1].count += tally.count;
        tallies[kept - 1].flagged += tally.flagged;
    }
    tallies.resize(kept);
    return tallies;
}

std::optional<SkewTest> skewTest(const Tallies& tallies, Scale scale)
{
    return testGroups(tallies, scale, [](SkewGroup& group) {
        const Count along = group.table.insideFlagged * group.table.outsideClear;
        const Count across = group.table.insideClear * group.table.outsideFlagged;
        group.largeEnough = 3 * along <= 2 * across || 2 * along >= 3 * across;
        group.p = fisherMidP(group.table);
    });
}

std::optional<SkewTest> pooledSkewTest(std::span<const Tallies> strata, Scale scale)
{
    Tallies pooled;
    for (const Tallies& stratum : strata)
        pooled.insert(pooled.end(), stratum.begin(), stratum.end());
    return testGroups(merged(std::move(pooled)), scale, [&](SkewGroup& group) {
        std::vector<Table> tables;
        for (const Tallies& stratum : strata)
            tables.push_back(tableAt(stratum, scale, group.rank));
        group.p = mantelHaenszelP(tables);
    });
}

} // namespace nrun::stats
