#pragma once

#include "core/model/Plan.h"
#include "core/model/Trials.h"

#include <QString>

#include <memory>

namespace nrun {

/// Trials that a person left out, and why.
struct LeftOut {
    TrialList trials;
    QString reason;
};

/// When the rules and forecasts, as they now stand, were sealed.
struct Seal {
    double time = 0;
    std::vector<size_t> earlierSources; ///< The sources that had been imported by then.
};

/// The clusters that a judge made.
struct JudgedClusters {
    std::vector<uint32_t> ofTrial; ///< 0 for none. Empty if there was no judge.
    Count repeated = 0;            ///< Questions that it was asked twice.
    Count disagreed = 0;
};

/// All that an analysis starts from: trials, a plan, and what an investigation's history says about them.
struct Study {
    std::shared_ptr<const Trials> trials = std::make_shared<const Trials>();
    Plan plan;
    std::optional<Seal> seal;
    std::vector<size_t> pilotSources; ///< Their trials are kept and shown, but not counted.
    std::vector<LeftOut> leftOut;
    TrialList unsteady; ///< Sorted. The weights behind them were not the same after their run as before it.
    JudgedClusters clusters;
    bool wasExtended = false; ///< Seeds or arms were collected beyond the plan, with trials in hand.
    /// Set for a copy without outputs: its signatures, verdicts and arms are the author's, not worked out again.
    bool classesAreGiven = false;
};

} // namespace nrun
