#pragma once

#include "core/import/Format.h"
#include "core/import/Tool.h"

namespace nrun {

/// All that one pass over a file gave.
struct Pass {
    Batch batch;
    std::map<std::string, NameUse> names;
    std::set<std::string> pathsFound;
    Origins origins;
};

struct PassRequest {
    const ReadOptions& options;
    Records records = Records::Drop;
    const Tool* tool = nullptr;
    bool isInOrder = false; ///< On one thread.
    bool isGlimpse = false; ///< Only the first chunk.
    std::function<double()> fraction;
    std::function<void(double)> observer;
};

/// Reads a format's records on every core. The result is the same however many there are.
Pass runPass(Format& format, const PassRequest& request);

} // namespace nrun
