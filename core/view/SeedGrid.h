#pragma once

#include "core/view/Histogram.h"

#include <QStringList>

namespace nrun {

/// Arms against seeds. Trials that share a column are a pair.
struct SeedGrid {
    static constexpr size_t mostColumns = 2000;

    struct Cell {
        TrialIndex trial = 0;
        Outcome outcome = Outcome::Unscored;
        std::optional<uint32_t> rank;
        std::optional<TrialIndex> partner; ///< The reference's trial on this seed.
        bool differs = false;              ///< From its partner, in class.
        bool followsChange = false;        ///< The fingerprint or revision changed just before it.
    };
    struct Row {
        ArmId arm = 0;
        QString name;
        std::vector<std::optional<Cell>> cells;
    };

    QStringList columns; ///< Seeds; trials without one are numbered "#1", "#2"… and pair with nothing.
    std::vector<Row> rows;
    bool isCut = false;
    bool hasPairs = false;
};

SeedGrid seedGridOf(const Findings& findings, const ClassRanking& ranking, std::span<const Series* const> series);

/// The trials of a series at which its fingerprint, or else its revision, changed.
TrialList identityChanges(const Findings& findings, const Series& series);

/// The trial that best shows how this one differs: its pair in the reference or a probe, else one of another class.
std::optional<TrialIndex> counterpartOf(const Findings& findings, const LevelKeys& keys, TrialIndex trial);

} // namespace nrun
