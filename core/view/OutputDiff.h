#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace nrun {

/// Where two outputs differ, word by word.
struct OutputDiff {
    /// A stretch of one output, in UTF-16 units.
    struct Range {
        qsizetype start = 0;
        qsizetype length = 0;

        bool operator==(const Range&) const = default;
    };
    std::vector<Range> left;
    std::vector<Range> right;
    std::optional<qsizetype> firstWord; ///< The number, from 1, of the word at which they part; none if they are equal.
    qsizetype firstOffset = 0;
};

/// Compares two outputs. Where both are long and unlike, all between their common start and end is one difference.
OutputDiff diffOutputs(const QString& left, const QString& right);

} // namespace nrun
