#pragma once

#include "core/base/Progress.h"
#include "core/import/ByteInput.h"
#include "core/model/Trials.h"

#include <functional>

namespace nrun {

/// Whether to keep each trial's source record. Outputs can be shown, searched and classified only if they are kept.
enum class Records : uint8_t { Drop, Keep };

/// Told how much of an input has been read, from 0 to 1. It throws to stop the reading.
using ReadObserver = std::function<void(double)>;

/// Reads one input on every core. The result has one source. Throws Error with the file, line, cause and remedy.
Trials readSource(const Input& input, const ReadOptions& options, Records records, const ReadObserver& observer);

} // namespace nrun
