#include "core/model/Column.h"

#include "core/base/Text.h"

#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace nrun {

size_t Dictionary::slotOf(std::string_view text) const
{
    const size_t mask = m_slots.size() - 1;
    size_t slot = XXH3_64bits(text.data(), text.size()) & mask;
    while (m_slots[slot] != missing && !isSameText((*this)[m_slots[slot]], text))
        slot = (slot + 1) & mask;
    return slot;
}

ValueId Dictionary::find(std::string_view text) const
{
    return m_slots.empty() ? missing : m_slots[slotOf(text)];
}

ValueId Dictionary::intern(std::string_view text)
{
    if (2 * m_starts.size() > m_slots.size()) {
        m_slots.assign(std::max<size_t>(16, 4 * m_slots.size()), missing);
        for (ValueId id = 1; id < size(); ++id)
            m_slots[slotOf((*this)[id])] = id;
    }
    ValueId& id = m_slots[slotOf(text)];
    if (id == missing) {
        id = size();
        m_bytes.append(text);
        m_starts.push_back(m_bytes.size());
    }
    return id;
}

void Column::pushRun(ValueId id, size_t count)
{
    if (count == 0)
        return;
    if (m_ids.empty() && (m_commonCount == 0 || id == m_common)) {
        m_common = id;
        m_commonCount += count;
        return;
    }
    if (m_ids.empty())
        m_ids.assign(m_commonCount, m_common);
    m_ids.insert(m_ids.end(), count, id);
}

void Column::append(const Column& other, TrialIndex first)
{
    const auto own = [&](ValueId id) { return id == missing ? missing : values.intern(other.values[id]); };
    if (other.isUniform()) {
        if (other.m_commonCount > first)
            pushRun(own(other.m_common), other.m_commonCount - first);
        return;
    }
    std::vector<ValueId> translated(other.values.size(), missing);
    for (const ValueId id : std::span(other.m_ids).subspan(first)) {
        if (translated[id] == missing)
            translated[id] = own(id);
        push(translated[id]);
    }
}

void Column::appendIds(Column other)
{
    if (other.isUniform()) {
        pushRun(other.m_common, other.m_commonCount);
        return;
    }
    if (m_ids.empty()) {
        m_ids = std::move(other.m_ids);
        m_ids.insert(m_ids.begin(), m_commonCount, m_common);
    } else {
        m_ids.insert(m_ids.end(), other.m_ids.begin(), other.m_ids.end());
    }
}

std::optional<double> parseNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

ValueOrder::ValueOrder(const Dictionary& values) : ids(values.size() - 1), rank(values.size())
{
    std::vector<double> numbers(values.size());
    for (ValueId id = 1; numeric && id < values.size(); ++id) {
        const auto number = parseNumber(values[id]);
        numeric = number.has_value();
        numbers[id] = number.value_or(0);
    }
    std::iota(ids.begin(), ids.end(), 1);
    // Seeds past 2^53 can be equal as doubles; their digits then tell them apart.
    const auto before = [&](ValueId a, ValueId b) {
        return numeric && numbers[a] != numbers[b] ? numbers[a] < numbers[b] : values[a] < values[b];
    };
    if (!std::ranges::is_sorted(ids, before))
        std::ranges::sort(ids, before);
    ids.push_back(missing);
    for (uint32_t position = 0; position < ids.size(); ++position)
        rank[ids[position]] = position;
}

} // namespace nrun
