#pragma once

#include "core/model/Column.h"

#include <QByteArray>

namespace nrun {

/// The source records of consecutive trials: one line of JSON each, about 1 MiB in all, as one zstd frame.
struct RecordBlock {
    TrialIndex firstTrial = 0;
    TrialIndex trialCount = 0;
    QByteArray frame;

    /// Compresses lines that each end in a line feed.
    static RecordBlock pack(std::string_view lines, TrialIndex trialCount);

    /// Decompresses into `buffer`, with spare room after the text, and returns a view of each record.
    std::vector<std::string_view> unpack(std::string& buffer) const;
};

} // namespace nrun
