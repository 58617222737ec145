#include "core/base/Parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace nrun {

unsigned threadCount()
{
    const int asked = qEnvironmentVariableIntValue("NRUN_THREADS");
    return static_cast<unsigned>(std::clamp(asked > 0 ? asked : QThread::idealThreadCount(), 1, 64));
}

void runOnThreads(unsigned threads, const std::function<void()>& work)
{
    // These futures wait for their threads when destroyed, so an exception leaves none running.
    std::vector<std::future<void>> others;
    for (unsigned i = 1; i < threads; ++i)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (auto& other : others)
        other.get();
}

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    const size_t threads = std::min<size_t>(threadCount(), count);
    const size_t step = std::max<size_t>(1, count / (64 * std::max<size_t>(threads, 1)));
    std::atomic<size_t> next = 0;
    runOnThreads(static_cast<unsigned>(threads), [&] {
        for (size_t first = next.fetch_add(step); first < count; first = next.fetch_add(step)) {
            for (size_t index = first; index < std::min(count, first + step); ++index)
                work(index);
        }
    });
}

} // namespace nrun
