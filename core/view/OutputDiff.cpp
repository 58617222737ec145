#include "core/view/OutputDiff.h"

#include <QStringView>

#include <algorithm>
#include <span>

namespace nrun {
namespace {

using Tokens = std::span<const QStringView>;

// Runs of white space are tokens too, so that no difference is invisible. Scripts without spaces go by character.
std::vector<QStringView> tokensOf(QStringView text)
{
    const auto standsAlone = [](QChar c) { return c.unicode() >= 0x2e80 && c.unicode() < 0xa000; };
    std::vector<QStringView> tokens;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && text[end].isSpace() == text[start].isSpace() && !standsAlone(text[start]) &&
               !standsAlone(text[end]))
            ++end;
        tokens.push_back(text.sliced(start, end - start));
    }
    return tokens;
}

void mark(std::vector<OutputDiff::Range>& ranges, const QString& text, QStringView token)
{
    const qsizetype start = token.data() - text.data();
    // Changed words with one space between them read better as one change.
    const qsizetype end = ranges.empty() ? -2 : ranges.back().start + ranges.back().length;
    if (start == end || (start == end + 1 && text[end].isSpace()))
        ranges.back().length = start + token.size() - ranges.back().start;
    else
        ranges.push_back({start, token.size()});
}

/// The weight of the heaviest common subsequence of every two suffixes. Words weigh more than the spaces between.
std::vector<uint32_t> commonWeights(Tokens left, Tokens right)
{
    const size_t width = right.size() + 1;
    std::vector<uint32_t> weights((left.size() + 1) * width);
    for (size_t l = left.size(); l-- > 0;) {
        const uint32_t weight = left[l].front().isSpace() ? 1 : 8;
        for (size_t r = right.size(); r-- > 0;) {
            const size_t at = (l * width) + r;
            weights[at] =
                left[l] == right[r] ? weights[at + width + 1] + weight : std::max(weights[at + width], weights[at + 1]);
        }
    }
    return weights;
}

} // namespace

OutputDiff diffOutputs(const QString& left, const QString& right)
{
    OutputDiff diff;
    if (left == right)
        return diff;
    const std::vector<QStringView> allLeft = tokensOf(left);
    const std::vector<QStringView> allRight = tokensOf(right);
    const auto [leftStart, rightStart] = std::ranges::mismatch(allLeft, allRight);
    diff.firstWord =
        1 + std::count_if(allLeft.begin(), leftStart, [](QStringView token) { return !token.front().isSpace(); });
    diff.firstOffset = leftStart == allLeft.end() ? left.size() : leftStart->data() - left.data();
    Tokens a(leftStart, allLeft.end());
    Tokens b(rightStart, allRight.end());
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a = a.first(a.size() - 1);
        b = b.first(b.size() - 1);
    }

    constexpr size_t mostCells = 9'000'000;
    const std::vector<uint32_t> weights =
        a.size() * b.size() <= mostCells ? commonWeights(a, b) : std::vector<uint32_t>();
    const size_t width = b.size() + 1;
    for (size_t l = 0, r = 0; l < a.size() || r < b.size();) {
        const bool canMatch = !weights.empty() && l < a.size() && r < b.size();
        if (canMatch && a[l] == b[r]) {
            ++l;
            ++r;
        } else if (canMatch ? weights[((l + 1) * width) + r] >= weights[(l * width) + r + 1] : l < a.size()) {
            mark(diff.left, left, a[l++]);
        } else {
            mark(diff.right, right, b[r++]);
        }
    }
    return diff;
}

} // namespace nrun
