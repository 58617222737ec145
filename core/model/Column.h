#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nrun {

/// A trial's position among all trials.
using TrialIndex = uint32_t;
using TrialList = std::vector<TrialIndex>;
using TrialSpan = std::span<const TrialIndex>;

/// A value's number in its dictionary, in order of first appearance.
using ValueId = uint32_t;

/// The id of "not recorded" in every dictionary.
inline constexpr ValueId missing = 0;

/// Distinct texts, numbered from 1 and stored end to end.
class Dictionary {
public:
    /// The text's id, adding it if it is new.
    ValueId intern(std::string_view text);
    /// The text's id, or `missing`.
    ValueId find(std::string_view text) const;
    /// The text of an id; empty for `missing`.
    std::string_view operator[](ValueId id) const
    {
        return std::string_view(m_bytes).substr(m_starts[id], m_starts[id + 1] - m_starts[id]);
    }
    /// One more than the highest id.
    ValueId size() const { return static_cast<ValueId>(m_starts.size() - 1); }

private:
    size_t slotOf(std::string_view text) const;

    std::string m_bytes;
    std::vector<size_t> m_starts{0, 0};
    std::vector<ValueId> m_slots; // open addressing; a power of two, at most half full
};

/// One interned value for each trial. While all are equal, it takes no memory for them.
class Column {
public:
    Dictionary values;

    ValueId operator[](TrialIndex trial) const { return m_ids.empty() ? m_common : m_ids[trial]; }
    std::string_view text(TrialIndex trial) const { return values[(*this)[trial]]; }
    /// Whether every trial has the same value, or every one lacks it.
    bool isUniform() const { return m_ids.empty(); }
    /// Whether no trial has a value.
    bool isBlank() const { return m_ids.empty() && m_common == missing; }

    void push(ValueId id)
    {
        if (!m_ids.empty())
            m_ids.push_back(id);
        else if (id == m_common)
            ++m_commonCount;
        else
            pushRun(id, 1);
    }
    /// Adds `count` trials with one value.
    void pushRun(ValueId id, size_t count);
    /// Adds another column's trials, from `first` on.
    void append(const Column& other, TrialIndex first = 0);

    /// Adds the trials of a column whose ids are already this one's.
    void appendIds(Column other);

    /// Makes room for so many trials, if its values vary.
    void reserve(size_t trials) { m_ids.reserve(m_ids.empty() ? 0 : trials); }

private:
    std::vector<ValueId> m_ids;
    ValueId m_common = missing;
    size_t m_commonCount = 0;
};

/// The number that a whole text spells, if it is a finite one.
std::optional<double> parseNumber(std::string_view text);

/// A dictionary's values in the order that people expect.
struct ValueOrder {
    bool numeric = true;        ///< Whether all are numbers; otherwise they go by bytes.
    std::vector<ValueId> ids;   ///< By rank. `missing` is last.
    std::vector<uint32_t> rank; ///< By id.

    explicit ValueOrder(const Dictionary& values);
};

} // namespace nrun
