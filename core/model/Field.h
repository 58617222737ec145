#pragma once

#include "core/base/Names.h"

#include <cstdint>

namespace nrun {

/// What a record can say about a trial. Those before Output are labels: few values, kept as interned columns.
enum class Field : uint8_t {
    Case,
    Arm,
    Seed,
    Repeat,
    TrialId,
    Input,
    Template,
    Hash,
    Tokens,
    Cluster,
    Signature,
    Error,
    FinishReason,
    Cached,
    Model,
    Revision,
    Fingerprint,
    Temperature,
    TopP,
    TopK,
    MinP,
    MaxTokens,
    Runtime,
    Hardware,
    Deterministic,
    Concurrency,
    BatchShape,
    BatchPosition,
    Output,
    Passed,
    Score,
    LatencyMs,
    Latency,
    Time,
    ToolCalls,
};

inline constexpr auto fieldNames = namesOf<Field>(
    "case", "arm", "seed", "repeat", "trial_id", "input", "template", "hash", "tokens", "cluster", "signature", "error",
    "finish_reason", "cached", "model", "revision", "fingerprint", "temperature", "top_p", "top_k", "min_p",
    "max_tokens", "runtime", "hardware", "deterministic", "concurrency", "batch_shape", "batch_position", "output",
    "passed", "score", "latency_ms", "latency", "time", "tool_calls");

inline constexpr size_t fieldCount = fieldNames.all.size();
inline constexpr size_t labelCount = static_cast<size_t>(Field::Output);

template <class Value>
using PerField = EnumArray<Field, Value, fieldCount>;
template <class Value>
using PerLabel = EnumArray<Field, Value, labelCount>;

/// The fields that are kept as interned columns.
inline constexpr auto labelFields = [] {
    std::array<Field, labelCount> fields{};
    for (size_t i = 0; i < labelCount; ++i)
        fields[i] = static_cast<Field>(i);
    return fields;
}();

/// The fields that describe the conditions of a trial rather than its result.
inline constexpr std::array settingFields{
    Field::Input,         Field::Template,    Field::Model,      Field::Revision,
    Field::Fingerprint,   Field::Temperature, Field::TopP,       Field::TopK,
    Field::MinP,          Field::MaxTokens,   Field::Runtime,    Field::Hardware,
    Field::Deterministic, Field::Concurrency, Field::BatchShape, Field::BatchPosition};

inline constexpr std::array samplingFields{Field::Temperature, Field::TopP, Field::TopK, Field::MinP, Field::MaxTokens};
inline constexpr std::array pathFields{Field::Runtime, Field::Hardware, Field::Concurrency, Field::BatchShape,
                                       Field::Deterministic};
inline constexpr std::array revisionFields{Field::Model, Field::Revision, Field::Fingerprint};

/// A file holds trials only if it has one of these.
inline constexpr std::array outcomeFields{Field::Output, Field::Hash,  Field::Signature,
                                          Field::Passed, Field::Score, Field::Error};

/// A field that a source's name stands for. Of several names for one field, the lowest rank wins.
struct FieldMatch {
    Field field;
    int rank = 0;
};

/// The field that a key or column name stands for, whatever its case, spaces, hyphens or underscores.
std::optional<FieldMatch> matchField(std::string_view name);

} // namespace nrun
