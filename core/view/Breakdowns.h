#pragma once

#include "core/view/Histogram.h"

// The trials of a view by time, by batch and by latency.
namespace nrun {

/// Trials that are drawn as one mark.
struct TrialGroup {
    QString name;
    Tally tally;
    TrialList trials;
};

/// Each arm's trials in time order. Past a few hundred, neighbours share a mark.
struct Timeline {
    struct Mark {
        double position = 0;
        TrialGroup group;
    };
    struct Change {
        double position = 0;
        QString value;
    };
    struct Lane {
        QString name;
        std::vector<Mark> marks;
        std::vector<Change> changes;
    };
    std::vector<Lane> lanes;
    QString axisTitle;
};

Timeline timelineOf(const Findings& findings, std::span<const Series* const> series);

/// The outcomes under each value of a batch field. Many numbers are pooled in ranges, and rare labels as the rest.
std::vector<TrialGroup> outcomesBy(const Findings& findings, Field field, TrialSpan trials);

/// The spread of latency in each of the largest classes.
struct Latencies {
    struct Box {
        QString name;
        std::array<double, 5> quartiles{}; ///< From the least to the most.
        TrialList trials;
    };
    std::vector<Box> boxes;
    bool isMilliseconds = false;
    bool mixesUnits = false; ///< Some files state their unit and others do not, so there are no boxes.
};

Latencies latenciesOf(const Findings& findings, const ClassRanking& ranking, TrialSpan trials);

} // namespace nrun
