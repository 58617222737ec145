#include "core/import/SourceReader.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/import/Format.h"
#include "core/import/ImportReport.h"
#include "core/import/Limits.h"

#include <condition_variable>
#include <mutex>

namespace nrun {
namespace {

/// All that one pass over a file gave.
struct Pass {
    Batch batch;
    std::map<std::string, NameUse> names;
    std::set<std::string> pathsFound;
};

/// Threads take turns to cut a chunk, parse side by side, and add their results in the file's order.
class Pipeline {
public:
    Pipeline(Format& format, const ByteInput& bytes, const ReadObserver& observer)
        : m_format(format), m_bytes(bytes), m_observer(observer)
    {
    }

    Pass run(const ReadOptions& options, Records records)
    {
        runOnThreads(m_bytes.fraction() < 1 ? threadCount() : 1, [&] {
            TrialBuilder builder(options, records == Records::Keep);
            Chunk chunk;
            while (step(chunk, builder)) {
            }
            noteNames(builder.parser());
        });
        if (m_failure)
            std::rethrow_exception(m_failure);
        return std::move(m_pass);
    }

private:
    struct Parsed {
        Batch batch;
        double fraction = 0;
        std::exception_ptr failure;
    };

    bool step(Chunk& chunk, TrialBuilder& builder)
    {
        std::unique_lock cutting(m_cutting);
        if (m_ended)
            return false;
        const size_t number = m_cutCount++;
        Parsed parsed;
        try {
            m_ended = true; // It stays so if cutting fails.
            const bool hasChunk = m_format.cut(chunk);
            parsed.fraction = m_bytes.fraction();
            m_observer(parsed.fraction);
            m_ended = !hasChunk;
            cutting.unlock();
            if (hasChunk)
                parsed.batch = builder.take(m_format.parse(chunk, builder));
        } catch (...) {
            parsed.failure = std::current_exception();
        }
        if (cutting.owns_lock())
            cutting.unlock();
        const bool failed = parsed.failure != nullptr;
        if (failed) {
            const std::scoped_lock lock(m_cutting);
            m_ended = true;
        }
        deliver(number, std::move(parsed));
        return !failed;
    }

    // Failures wait their turn too, so that the one reported is the file's first, with its true line.
    void deliver(size_t number, Parsed parsed)
    {
        const std::scoped_lock lock(m_joining);
        m_waiting.emplace(number, std::move(parsed));
        while (!m_failure && m_waiting.contains(m_joinedCount)) {
            Parsed next = std::move(m_waiting.extract(m_joinedCount++).mapped());
            if (next.failure)
                m_failure = withTrueLine(next.failure);
            else
                join(std::move(next));
        }
    }

    void join(Parsed next)
    {
        Batch& all = m_pass.batch;
        all.append(std::move(next.batch));
        // Room for the expected rest, once the rate is known, saves copying the widest columns as they grow.
        if (m_joinedCount == 8 && next.fraction > 0) {
            const auto expected = static_cast<size_t>(std::min(2e7, 1.05 * all.trials.size() / next.fraction));
            all.trials.digest.reserve(expected);
            all.account.recordKeys.reserve(expected);
        }
    }

    std::exception_ptr withTrueLine(const std::exception_ptr& failure) const
    {
        try {
            std::rethrow_exception(failure);
        } catch (const FileFault& fault) {
            return std::make_exception_ptr(fault.at(fault.line() > 0 ? fault.line() + m_pass.batch.lineCount : 0));
        } catch (...) {
            return failure;
        }
    }

    void noteNames(RecordParser& parser)
    {
        const std::scoped_lock lock(m_joining);
        for (const auto& [name, use] : parser.picker().names()) {
            NameUse& all = m_pass.names[name];
            all = {use.match, all.used || use.used, all.outranked || use.outranked};
        }
        m_pass.pathsFound.insert(parser.pathsFound().begin(), parser.pathsFound().end());
    }

    Format& m_format;
    const ByteInput& m_bytes;
    const ReadObserver& m_observer;

    std::mutex m_cutting;
    size_t m_cutCount = 0;
    bool m_ended = false;

    std::mutex m_joining;
    std::map<size_t, Parsed> m_waiting;
    size_t m_joinedCount = 0;
    Pass m_pass;
    std::exception_ptr m_failure;
};

std::string readHead(TextInput& text)
{
    std::string head;
    size_t lines = 0;
    for (size_t seen = 0; lines < 5 && head.size() <= maxRecordBytes && text.read(head); seen = head.size())
        lines += static_cast<size_t>(std::ranges::count(std::string_view(head).substr(seen), lineEndOf(head)));
    text.unread(head);
    if (trimmed(head).empty())
        throw FileFault(text.bytes().isCutShort() ? Tr::tr("the compressed data is cut short. Get a fresh copy.")
                                                  : Tr::tr("the file is empty, so it holds no trials."));
    if (head.starts_with("PK\x03\x04"))
        throw FileFault(Tr::tr("this is a zip archive or a workbook. Save its records as JSON Lines, JSON or CSV."));
    if (std::string_view(head).substr(0, 64).find('\0') != std::string_view::npos) {
        throw FileFault(Tr::tr("this is not UTF-8 text. Records must be JSON Lines, JSON or CSV; for UTF-16 without a "
                               "byte order mark, give --encoding UTF-16LE."));
    }
    return head;
}

Pass readOnce(const Input& input, Source& source, Records records, const ReadObserver& observer)
{
    TextInput text(input, source.options.encoding);
    std::unique_ptr<Format> format;
    {
        const std::string head = readHead(text);
        OpenedFile file{input, text, head, source, [&] { observer(0); }};
        for (const auto open : {openJsonLines, openJsonDocument, openCsv})
            format = format ? std::move(format) : open(file);
    }
    source.format = format->name();
    Pass pass = Pipeline(*format, text.bytes(), observer).run(source.options, records);
    if (text.bytes().isCutShort()) {
        const uint32_t last = std::max(1U, pass.batch.lineCount);
        pass.batch.account.skipped.push_back({last, last, SkipCause::CutShort});
        ++pass.batch.account.skippedCount;
    }
    return pass;
}

void noteFields(const Pass& pass, Source& source)
{
    std::set<std::string> mappedNames;
    QStringList allNames;
    for (const auto& [name, use] : pass.names)
        allNames << oneLine(toText(name), 40);
    for (const auto& [field, paths] : source.options.mapped) {
        for (const std::string& path : paths) {
            if (!pass.pathsFound.contains(path) && !source.options.constants.contains(field) && !allNames.empty()) {
                throw FileFault(fill(Tr::tr("no record has “%1”, which --map names for %2. Its fields are: %3."), path,
                                     fieldNames[field], listSome(allNames, 20)));
            }
            source.filledFrom[field].push_back(path);
            mappedNames.insert({foldName(path), foldName(path.substr(0, path.find_first_of(".[")))});
        }
    }
    for (const auto& [name, use] : pass.names) {
        if (use.used && use.match)
            source.filledFrom[use.match->field].push_back(name);
        else if (!mappedNames.contains(foldName(name)))
            source.unused.push_back(name);
    }
    if (!allNames.empty() && std::ranges::none_of(outcomeFields, [&](Field field) { return source.has(field); })) {
        throw FileFault(fill(Tr::tr("it has no output, hash, signature, passed, score or error field, only: %1. Say "
                                    "which is which with --map, as in --map output=NAME."), listSome(allNames, 20)));
    }
}

void applyScores(Batch& batch, Source& source)
{
    std::vector<Verdict>& verdicts = batch.trials.verdict;
    // In a file that has verdicts, an empty one means unscored, whatever score stands beside it.
    if (std::ranges::any_of(verdicts, [](Verdict verdict) { return verdict != Verdict::None; }))
        std::erase_if(batch.scores, [](const LooseScore& loose) { return loose.besideVerdictField; });
    for (const LooseScore& loose : batch.scores) {
        if (!source.options.passScore && (loose.score < 0 || loose.score > 1)) {
            throw FileFault(fill(Tr::tr("the score %1 is outside 0 to 1, so it is not known what passes. Say it with "
                                        "--pass-score X: X or more passes."), numberText(loose.score)))
                .at(batch.trials.line[loose.trial]);
        }
        verdicts[loose.trial] = loose.score >= source.options.passScore.value_or(1) ? Verdict::Passed : Verdict::Failed;
    }
    source.scoredCount = static_cast<Count>(batch.scores.size());
}

FileFault nothingReadable(const Source& source)
{
    if (!source.skipped.empty()) {
        return FileFault(fill(Tr::tr("%1, and no other line holds a trial. Records must be JSON Lines, JSON or CSV."),
                              describe(source.skipped.front().cause))).at(source.skipped.front().first);
    }
    const std::string path = source.options.recordsPath.value_or("");
    return FileFault(path.empty() ? Tr::tr("it holds no trial records. They must be JSON Lines, JSON, or CSV with a "
                                           "header and at least one row.")
                                  : fill(Tr::tr("it has no array of records at --records %1."), path));
}

Trials readWhole(const Input& input, Source source, Records records, const ReadObserver& observer)
{
    Pass pass = readOnce(input, source, records, observer);
    // With "output" beside "answer", a record that lacks its output must not fall back on the expected answer.
    const size_t outrankedBefore = source.options.outranked.size();
    for (const auto& [name, use] : pass.names) {
        if (use.used && use.outranked)
            source.options.outranked.push_back(name);
    }
    if (source.options.outranked.size() > outrankedBefore) {
        pass = {};
        return readWhole(input, std::move(source), records, observer);
    }

    Source& account = pass.batch.account;
    source.skipped = std::move(account.skipped);
    source.skippedCount = account.skippedCount;
    source.unread = std::move(account.unread);
    source.mendedCount = account.mendedCount;
    source.recordKeys = std::move(account.recordKeys);
    source.trialCount = pass.batch.trials.size();
    noteFields(pass, source);
    if (source.trialCount == 0)
        throw nothingReadable(source);
    applyScores(pass.batch, source);
    pass.batch.trials.sources.push_back(std::move(source));
    return std::move(pass.batch.trials);
}

} // namespace

Trials readSource(const Input& input, const ReadOptions& options, Records records, const ReadObserver& observer)
{
    try {
        return readWhole(input, {.path = input.path.toStdString(), .options = options}, records, observer);
    } catch (const FileFault& fault) {
        throw Error(fault.line() > 0 ? fill(Tr::tr("%1, line %2: %3"), input.path, fault.line(), fault.what())
                                     : fill(Tr::tr("%1: %2"), input.path, fault.what()));
    }
}

} // namespace nrun
