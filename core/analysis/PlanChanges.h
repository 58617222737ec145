#pragma once

#include "core/analysis/Findings.h"
#include "core/base/Progress.h"

namespace nrun {

// Plans that follow from the one in force by one wish of its author.

/// Splits an arm by a label or a path into the records. Trials with its first value keep the arm's name and role.
/// Throws Error unless the arm has a few values there.
Plan splitByField(const Findings& findings, ArmId arm, const std::string& field, Progress& progress);

/// Moves an arm's trials from a time on into an arm of their own. Throws Error unless some are on each side.
Plan splitAtTime(const Findings& findings, ArmId arm, double time);

/// Adds the arms that test a forecast, as far as the plan and the trials lack them. Returns their names.
std::vector<std::string> addArmsFor(Plan& plan, const Findings& findings, Hypothesis hypothesis);

/// A class that catches a trial: by some words of its output, or else by all of it.
SignatureClass classFrom(const Findings& findings, TrialIndex trial, const std::string& words);

} // namespace nrun
