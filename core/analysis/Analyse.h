#pragma once

#include "core/analysis/Findings.h"
#include "core/base/Progress.h"

namespace nrun {

/// Works out all findings, on every core. Throws Error for a rule that cannot be used.
Findings analyse(Study study, Progress& progress);

/// Whether analysing under this plan reads the trials' source records.
bool needsRecords(const Plan& plan);

} // namespace nrun
