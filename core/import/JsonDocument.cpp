#include "core/base/Text.h"
#include "core/import/Format.h"
#include "core/import/JsonScanner.h"
#include "core/import/Limits.h"

#include <QStringList>

namespace nrun {
namespace {

/// Records in an array somewhere in a document, or objects that simply follow one another.
class JsonDocument : public Format {
public:
    JsonDocument(TextInput& text, std::optional<std::string> arrayPath)
        : m_scanner(text), m_arrayPath(std::move(arrayPath))
    {
    }

    std::string name() const override { return "JSON"; }

    bool cut(Chunk& chunk) override
    {
        const uint32_t linesBefore = m_scanner.line() - 1;
        chunk.bytes.clear();
        chunk.spans.clear();
        try {
            while (chunk.bytes.size() < chunkBytes && !m_ended)
                step(chunk, linesBefore);
        } catch (const FileFault& fault) {
            throw fault.at(m_scanner.line() - linesBefore);
        }
        chunk.lineCount = m_scanner.line() - 1 - linesBefore;
        chunk.bytes.reserve(chunk.bytes.size() + jsonPadding);
        return !chunk.spans.empty();
    }

    uint32_t parse(const Chunk& chunk, TrialBuilder& builder) const override
    {
        for (const Chunk::Span& span : chunk.spans) {
            const std::string_view record = std::string_view(chunk.bytes).substr(span.start, span.size);
            if (record.empty())
                builder.skip({span.line, span.line, SkipCause::CutShort});
            else
                builder.addJson(record, span.line, record);
        }
        return chunk.lineCount;
    }

private:
    void step(Chunk& chunk, uint32_t linesBefore)
    {
        m_ended = !m_scanner.next();
        const uint32_t line = m_scanner.line() - linesBefore;
        const JsonScanner::Place& place = m_scanner.place();
        if (m_ended) {
            if (m_scanner.isCutShort())
                chunk.spans.push_back({0, 0, line});
        } else if (!m_arrayPath || (place.isElement && place.path == *m_arrayPath)) {
            const std::string_view record = m_scanner.take();
            chunk.spans.push_back({chunk.bytes.size(), record.size(), line});
            chunk.bytes += record;
        } else if (place.opening == '{' || place.opening == '[') {
            m_scanner.enter();
        } else if (m_scanner.take(); place.path.empty() && !place.isElement) {
            chunk.spans.push_back({0, 0, line}); // Text outside the document: its brackets do not match.
        }
    }

    JsonScanner m_scanner;
    std::optional<std::string> m_arrayPath;
    bool m_ended = false;
};

struct Survey {
    std::vector<std::string> arraysOfObjects;
    std::vector<std::string> arraysOfTrials;
    bool topIsTrial = false;
};

// A first pass over the first document, which notes the arrays that its objects hold.
Survey survey(OpenedFile& file)
{
    TextInput text(file.input, file.source.options.encoding);
    JsonScanner scanner(text);
    RecordParser parser(file.source.options);
    Survey found;
    const auto note = [](std::vector<std::string>& paths, const std::string& path) {
        if (paths.empty() || paths.back() != path)
            paths.push_back(path);
    };
    for (int documents = 0; scanner.next(); file.checkCancelled()) {
        const JsonScanner::Place& place = scanner.place();
        if (place.path.empty() && !place.isElement && ++documents > 1)
            break;
        if (!place.isElement && (place.opening == '{' || place.opening == '[')) {
            scanner.enter();
            continue;
        }
        const std::string_view value = scanner.take();
        if (!place.isElement) {
            const auto match = matchField(place.path);
            found.topIsTrial = found.topIsTrial || (match && (match->field == Field::Output ||
                                                              match->field == Field::Signature));
        } else if (place.opening == '{' && place.index < 20) {
            note(found.arraysOfObjects, place.path);
            const std::string padded = std::string(value).append(jsonPadding, ' ');
            const auto status = parser.parse(std::string_view(padded).substr(0, value.size()));
            const auto present = [&](Field field) { return parser.values()[field].hasValue(); };
            if (status <= RecordParser::Status::Mended && std::ranges::any_of(outcomeFields, present))
                note(found.arraysOfTrials, place.path);
        }
    }
    return found;
}

std::optional<std::string> findRecords(OpenedFile& file)
{
    const Survey found = survey(file);
    const auto& candidates = found.arraysOfTrials.empty() ? found.arraysOfObjects : found.arraysOfTrials;
    if (found.topIsTrial || candidates.empty())
        return {};
    if (candidates.size() > 1) {
        QStringList names;
        for (const std::string& path : candidates)
            names << oneLine(toText(path), 60);
        throw FileFault(fill(Tr::tr("it holds several arrays of records (%1). Choose one with --records PATH."),
                             listSome(names, 8)));
    }
    return candidates.front();
}

} // namespace

std::unique_ptr<Format> openJsonDocument(OpenedFile& file)
{
    const std::string_view head = trimmed(file.head);
    // A table's title may begin with a bracket too.
    const std::string_view inside = trimmed(head.substr(std::min<size_t>(1, head.size())));
    const bool isArray = head.starts_with('[') && (inside.empty() || inside.find_first_of("{[]\"") == 0);
    if (!isArray && !head.starts_with('{'))
        return nullptr;
    std::optional<std::string>& path = file.source.options.recordsPath;
    if (!path)
        path = isArray ? std::string() : findRecords(file);
    return std::make_unique<JsonDocument>(file.text, path);
}

} // namespace nrun
