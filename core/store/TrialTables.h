#pragma once

#include "core/base/Progress.h"
#include "core/model/Trials.h"
#include "core/store/Database.h"

// The tables that hold an import's trials. `import` is the id of its row in the log.
namespace nrun {

struct Entry;

/// Writes an import's rows, in place of any that it has.
void writeTrials(Database& database, int64_t import, const Trials& trials, Progress& progress);

/// Reads them back. Throws Damaged for a row that is missing or out of range.
Trials readTrials(Database& database, int64_t import, const Entry& entry, Progress& progress);

} // namespace nrun
