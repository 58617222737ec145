#pragma once

#include "core/collect/Caller.h"
#include "core/collect/Schedule.h"

namespace nrun {

/// One trial as a line of JSON: its fields, its request and response, and every failed attempt.
/// `weights` numbers the sets of weights that have answered under one model's name.
std::string trialRecord(const Schedule& schedule, const Task& task, const Call& call, int weights);

} // namespace nrun
