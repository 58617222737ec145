#pragma once

#include "core/import/Value.h"

#include <unordered_map>

namespace nrun {

/// What became of one of a file's key or column names.
struct NameUse {
    std::optional<FieldMatch> match;
    bool used = false;      ///< It filled its field in some record.
    bool outranked = false; ///< Some record also had a better name for that field.
};

/// Decides which of a record's names fills which field, and remembers it for the import report.
class FieldPicker {
public:
    explicit FieldPicker(const ReadOptions& options);

    /// Clears the values of the last record, and sets the constant ones.
    void beginRecord();
    /// The field that the caller is to fill from the record's `position`th name, if any.
    std::optional<Field> offer(size_t position, std::string_view name);
    /// Notes which names won.
    void endRecord();

    FieldValues& values() { return m_values; }
    const FieldValues& values() const { return m_values; }

    const std::unordered_map<std::string, NameUse>& names() const { return m_names; }

private:
    std::pair<const std::string, NameUse>* lookUp(std::string_view name);

    const ReadOptions& m_options;
    FieldValues m_constants;
    FieldValues m_values;
    PerField<NameUse*> m_winners;
    std::unordered_map<std::string, NameUse> m_names;
    /// Records of one file mostly have the same names in the same order, so the last record's are tried first.
    std::vector<std::pair<const std::string, NameUse>*> m_lastAtPosition;
};

} // namespace nrun
