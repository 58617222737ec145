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

/// All that an analysis starts from: trials, a plan, and what an investigation's history says about them.
struct Study {
    std::shared_ptr<const Trials> trials = std::make_shared<const Trials>();
    Plan plan;
    std::optional<Seal> seal;
    std::vector<size_t> pilotSources; ///< Their trials are kept and shown, but not counted.
    std::vector<LeftOut> leftOut;
    /// Set for a copy without outputs: its signatures, verdicts and arms are the author's, not worked out again.
    bool classesAreGiven = false;
};

} // namespace nrun
