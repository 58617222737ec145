#include "core/model/Field.h"

#include "core/base/Text.h"

#include <unordered_map>

namespace nrun {

std::optional<FieldMatch> matchField(std::string_view name)
{
    static const auto matches = [] {
        std::unordered_map<std::string, FieldMatch> all;
        for (const Field field : fieldNames.values())
            all.emplace(foldName(fieldNames[field]), FieldMatch{field});
        const auto alsoFrom = [&](Field field, std::initializer_list<std::string_view> aliases) {
            int rank = 0;
            for (const std::string_view alias : aliases)
                all.emplace(foldName(alias), FieldMatch{field, ++rank});
        };
        // A bare "id" is missing on purpose: files use it for both the case and the trial.
        alsoFrom(Field::Case, {"case_id", "task_id", "sample_id", "test_id", "problem_id"});
        alsoFrom(Field::Arm, {"condition", "variant"});
        alsoFrom(Field::Repeat, {"trial", "epoch", "run"});
        alsoFrom(Field::Input, {"prompt", "question", "query"});
        alsoFrom(Field::Output, {"completion", "response", "answer", "text"});
        alsoFrom(Field::Passed, {"pass", "success", "correct", "is_correct", "is_resolved", "result"});
        alsoFrom(Field::Score, {"reward"});
        alsoFrom(Field::Time, {"timestamp", "started_at"});
        alsoFrom(Field::Fingerprint, {"system_fingerprint"});
        alsoFrom(Field::Runtime, {"serving_revision"});
        alsoFrom(Field::BatchShape, {"batch_size"});
        alsoFrom(Field::ToolCalls, {"tool_names"});
        return all;
    }();
    const auto found = matches.find(foldName(name));
    return found == matches.end() ? std::nullopt : std::optional(found->second);
}

} // namespace nrun
