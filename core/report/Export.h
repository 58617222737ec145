#pragma once

#include "core/analysis/Findings.h"
#include "core/base/Progress.h"

#include <QString>

namespace nrun {

/// Writes every trial, with its whole source record, as JSON Lines or, for a name that ends in .csv, as CSV.
/// Throws Error, and then leaves the file as it was.
void exportTrials(const Findings& findings, const QString& path, Progress& progress);

/// A CSV cell: quoted where it must be, and guarded where a spreadsheet would run it as a formula.
std::string csvCell(std::string_view text);

} // namespace nrun
