#pragma once

#include "core/base/Error.h"

#include <atomic>

namespace nrun {

/// What a job and the thread that waits for it share: how far it is, and whether to stop.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// From 0 to 1; negative while the job cannot tell.
    double fraction() const { return m_fraction; }

    /// Throws Cancelled if the job is no longer wanted.
    void check() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    /// Records how far the job is.
    void note(double fraction) { m_fraction = fraction; }

    /// Records how far the job is, then checks.
    void report(double fraction)
    {
        note(fraction);
        check();
    }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = -1;
};

} // namespace nrun
