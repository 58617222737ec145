#include "core/import/Import.h"

#include "core/base/Text.h"
#include "core/import/Value.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace nrun {
namespace {

std::pair<Field, QString> splitAssignment(const QString& option, const QString& argument)
{
    const qsizetype equals = argument.indexOf('=');
    if (equals < 0)
        throw Error(fill(Tr::tr("%1 %2: write it as FIELD=…, with an equals sign."), option, argument));
    const auto match = matchField(argument.first(equals).toStdString());
    if (!match) {
        throw Error(fill(Tr::tr("%1 %2: there is no field “%3”. The fields are: %4."), option, argument,
                         argument.first(equals), fieldNames.list()));
    }
    return {match->field, argument.sliced(equals + 1)};
}



// Equal bytes in two files that would be two arms may well be two runs that agreed, unless something that never
// repeats, such as a latency, is equal too.
bool mayRepeat(const Source& source, const Source& earlier)
{
    const auto armSetFor = [](const Source& one) {
        const auto set = one.options.constants.find(Field::Arm);
        return set == one.options.constants.end() ? std::string() : set->second;
    };
    const bool sameArms = source.has(Field::Arm) && earlier.has(Field::Arm) && armSetFor(source) == armSetFor(earlier);
    return sameArms || source.location == earlier.location ||
           std::ranges::any_of(std::array{Field::Latency, Field::LatencyMs, Field::Time},
                               [&](Field field) { return source.filledFrom.contains(field); });
}

void dropRepeats(Trials& file, const std::vector<const Source*>& earlier)
{
    Source& source = file.sources.front();
    for (const Source* other : earlier) {
        const size_t shared = std::min(source.recordKeys.size(), other->recordKeys.size());
        if (std::cmp_greater(shared, source.repeatedCount) && mayRepeat(source, *other) &&
            std::ranges::equal(std::span(source.recordKeys).first(shared), std::span(other->recordKeys).first(shared))) {
            source.repeatedCount = static_cast<Count>(shared);
            source.repeats = other->path;
            source.armName = other->armName;
        }
    }
    if (source.repeatedCount > 0) {
        Trials rest;
        rest.append(file, static_cast<TrialIndex>(source.repeatedCount));
        file = std::move(rest);
    }
}

// The file's name less known extensions, under `folders` of its folders.
std::string armNameOf(const Source& source, qsizetype folders)
{
    static const QRegularExpression extensions(R"((?<=[^/])(\.(jsonl|ndjson|json|csv|tsv|txt|log|eval|gz|zst|zstd))+$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return toText(source.location).remove(extensions).section('/', -1 - folders).toStdString();
}

void nameArms(const std::vector<Source*>& unnamed, std::set<std::string> taken)
{
    constexpr qsizetype mostFolders = 32;
    std::map<std::pair<qsizetype, std::string>, int> uses;
    for (const Source* source : unnamed) {
        for (qsizetype folders = 0; folders < mostFolders; ++folders)
            ++uses[{folders, armNameOf(*source, folders)}];
    }
    for (Source* source : unnamed) {
        // Where no folder tells two files apart, their extensions do, or a number.
        std::string name = QFileInfo(toText(source->location)).fileName().toStdString();
        for (qsizetype folders = mostFolders - 1; folders >= 0; --folders) {
            const std::string candidate = armNameOf(*source, folders);
            
            if (uses[{folders, candidate}] == 1 && !taken.contains(candidate) )
                name = candidate;
        }
        source->armName = name;
        for (int copy = 2; !taken.insert(source->armName).second; ++copy)
            source->armName = name + " (" + std::to_string(copy) + ')';
    }
}

} // namespace

void addMapping(ReadOptions& options, const QString& argument)
{
    const auto [field, paths] = splitAssignment("--map", argument);
    std::vector<std::string>& list = options.mapped[field] = {};
    for (const QString& path : paths.split(',', Qt::SkipEmptyParts))
        list.push_back(path.trimmed().toStdString());
}

void addConstant(ReadOptions& options, const QString& argument)
{
    const auto [field, value] = splitAssignment("--set", argument);
    const std::string& text = options.constants[field] = value.toStdString();
    std::string label;
    if (field < Field::Output && readLabel(field, {Value::Kind::Text, text}, false, label) == LabelStatus::Unreadable)
        throw Error(fill(Tr::tr("--set %1: “%2” is not a value that %3 can have."), argument, value, fieldNames[field]));
}

std::vector<Trials> readFiles(const QStringList& paths, const ReadOptions& options, Records records, Progress& progress)
{
    std::vector<Trials> files;
    for (const QString& path : paths) {
        files.push_back(readSource(Input::at(path), options, records, [&](double fraction) {
            progress.report((static_cast<double>(files.size()) + fraction) / static_cast<double>(paths.size()));
        }));
        files.back().sources.front().location = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString();
    }
    return files;
}

void admit(std::vector<Trials>& files, std::vector<const Source*> earlier, const std::vector<std::string>& plannedArms)
{
    std::set<std::string> taken;
    for (const Source* source : earlier) {
        if (!source->has(Field::Arm))
            taken.insert(source->armName);
    }
    const bool isFirstImport = earlier.empty();
    std::vector<Source*> unnamed;
    for (Trials& file : files) {
        dropRepeats(file, earlier);
        Source& source = file.sources.front();
        earlier.push_back(&source);
        if (source.repeatedCount == 0)
            unnamed.push_back(&source);
    }
    nameArms(unnamed, std::move(taken));
    if (isFirstImport && unnamed.size() == 1 && std::ranges::count(plannedArms, unnamed.front()->armName) == 0)
        unnamed.front()->armName = "baseline";

    // The rest of a log belongs to the arm of its beginning, which may have been named only now.
    for (Trials& file : files) {
        Source& source = file.sources.front();
        if (source.armName.empty())
            source.armName = (*std::ranges::find(earlier, source.repeats, &Source::path))->armName;
    }
}

Trials readAgain(const Trials& stored, ReadOptions options, Progress& progress)
{
    const Source& before = stored.sources.front();
    QByteArray frames;
    for (const RecordBlock& block : stored.records)
        frames += block.frame;
    options.decimalCommas = before.options.decimalCommas;
    options.encoding.clear();
    Trials trials = readSource({toText(before.path), frames, true}, options, Records::Drop, [&](double fraction) { progress.report(fraction); });
    if (trials.size() != stored.size())
        throw Error(fill(Tr::tr("%1: under these options, %2 of its records would no longer be trials."), before.path, stored.size() - trials.size()));
    Source after = before;
    Source& read = trials.sources.front();
    after.options = std::move(read.options);
    after.filledFrom = std::move(read.filledFrom);
    after.unused = std::move(read.unused);
    after.unread = std::move(read.unread);
    after.scoredCount = read.scoredCount;
    for (auto& [field, unread] : after.unread)
        unread.firstLine = stored.line[unread.firstLine - 1];
    read = std::move(after);
    trials.line = stored.line;
    trials.records = stored.records;
    return trials;
}

Trials joined(std::vector<Trials> files)
{
    Trials all = files.empty() ? Trials() : std::move(files.front());
    for (size_t i = 1; i < files.size(); ++i)
        all.append(std::exchange(files[i], {}));
    return all;
}

} // namespace nrun
