#pragma once

#include <cstdint>

namespace nrun {

/// A number of trials, pairs or cases.
using Count = int64_t;

} // namespace nrun
