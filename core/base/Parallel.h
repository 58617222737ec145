#pragma once

#include <cstddef>
#include <functional>

namespace nrun {

/// How many threads a job uses: every core, or NRUN_THREADS.
unsigned threadCount();

/// Runs `work` on that many threads, this one included, and rethrows the first exception once all have ended.
void runOnThreads(unsigned threads, const std::function<void()>& work);

/// Calls `work` with each index below `count`, in no fixed order.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

} // namespace nrun
