#include "core/import/FieldPicker.h"

#include "core/base/Text.h"

#include <algorithm>

namespace nrun {

FieldPicker::FieldPicker(const ReadOptions& options) : m_options(options)
{
    for (const auto& [field, text] : options.constants)
        m_constants[field] = {Value::Kind::Text, text};
}

void FieldPicker::beginRecord()
{
    m_values = m_constants;
    m_winners = {};
}

std::pair<const std::string, NameUse>* FieldPicker::lookUp(std::string_view name)
{
    std::string key(name);
    if (const auto known = m_names.find(key); known != m_names.end())
        return &*known;
    std::optional<FieldMatch> match = matchField(name);
    constexpr size_t mostUnusedNames = 2000; // Records keyed by an id would otherwise fill memory.
    if (!match && m_names.size() >= mostUnusedNames)
        return nullptr;
    const bool takenByMap = std::ranges::any_of(m_options.mapped, [&](const auto& mapping) {
        return std::ranges::any_of(mapping.second, [&](const auto& path) { return foldName(path) == foldName(name); });
    });
    if (match && (m_options.mapped.contains(match->field) || m_options.constants.contains(match->field) ||
                  (takenByMap && match->rank > 0) || std::ranges::count(m_options.outranked, key) > 0)) {
        match.reset();
    }
    return &*m_names.emplace(std::move(key), NameUse{match}).first;
}

std::optional<Field> FieldPicker::offer(size_t position, std::string_view name)
{
    if (position >= m_lastAtPosition.size())
        m_lastAtPosition.resize(position + 1);
    auto*& entry = m_lastAtPosition[position];
    if (entry == nullptr || entry->first != name)
        entry = lookUp(name);
    if (entry == nullptr)
        return {};
    NameUse& use = entry->second;
    if (!use.match)
        return {};
    NameUse*& winner = m_winners[use.match->field];
    if (winner != nullptr && winner->match) {
        if (winner->match->rank < use.match->rank) {
            use.outranked = true;
            return {};
        }
        winner->outranked = winner->outranked || winner->match->rank > use.match->rank;
    }
    winner = &use;
    return use.match->field;
}

void FieldPicker::endRecord()
{
    for (NameUse* winner : m_winners.items) {
        if (winner != nullptr)
            winner->used = true;
    }
}

} // namespace nrun
