#include "core/import/ImportReport.h"

#include "core/base/Text.h"

namespace nrun {
namespace {

QStringList shownNames(const std::vector<std::string>& names)
{
    QStringList shown;
    for (const std::string& name : names)
        shown << oneLine(toText(name), 60);
    return shown;
}

QString fieldsLine(const Source& source)
{
    QStringList fields;
    for (const auto& [field, names] : source.filledFrom) {
        const QString from = shownNames(names).join(", ");
        const QString name = toText(fieldNames[field]);
        fields << (from == name ? name : fill(QString("%1 ← %2"), name, from));
    }
    for (const auto& [field, value] : source.options.constants)
        fields << fill(QString("%1 = %2"), fieldNames[field], value);
    return fill(Tr::tr("Fields: %1"), fields.join("; "));
}

QString unreadLine(Field field, const UnreadValues& unread)
{
    const QString example = oneLine(toText(unread.example));
    if (field == Field::Passed) {
        return fill(
            Tr::plural("No verdict in %n value(s) of passed, such as “%1” on line %2. Use true/false, 1/0, yes/no, "
                       "pass/fail or correct/incorrect.",
                       unread.count),
            example, unread.firstLine);
    }
    return fill(
        Tr::plural("%1 is UNKNOWN for %n trial(s): a value such as “%2” on line %3 is ambiguous or not of its kind.",
                   unread.count),
        fieldNames[field], example, unread.firstLine);
}

} // namespace

QString describe(SkipCause cause)
{
    switch (cause) {
    case SkipCause::NotJson:
        return Tr::tr("not valid JSON");
    case SkipCause::NotARecord:
        return Tr::tr("not a trial record");
    case SkipCause::TooFewCells:
        return Tr::tr("fewer cells than the header");
    case SkipCause::TooManyCells:
        return Tr::tr("more cells than the header");
    case SkipCause::BrokenQuote:
        return Tr::tr("a quote that is not closed properly");
    case SkipCause::CutShort:
        break;
    }
    return Tr::tr("the data breaks off here");
}

QString describeSkipped(const Source& source)
{
    QStringList places;
    for (const SkippedLines& lines : source.skipped) {
        places << (lines.first == lines.last
                       ? fill(Tr::tr("line %1 (%2)"), lines.first, describe(lines.cause))
                       : fill(Tr::tr("lines %1–%2 (%3)"), lines.first, lines.last, describe(lines.cause)));
    }
    return fill(Tr::plural("%n line(s) skipped: %1", source.skippedCount), listSome(places, 10));
}

QStringList importReport(const Source& source)
{
    const QString path = oneLine(toText(source.path), 400);
    QStringList lines;
    lines << fill(Tr::plural("%1: %n trial(s) from %2", source.trialCount), path, source.format);
    if (source.repeatedCount > 0) {
        lines << fill(Tr::plural("Counted once: %n record(s) already read from %1.", source.repeatedCount),
                      oneLine(toText(source.repeats), 400));
    }
    for (const QString& reason : source.passedOver)
        lines << fill(Tr::tr("Passed over: %1"), reason);
    if (source.trialCount == 0)
        return lines;
    if (const std::string array = source.options.recordsPath.value_or(""); !array.empty())
        lines << fill(Tr::tr("Records: the array at %1"), oneLine(toText(array)));
    if (source.titleLines > 0)
        lines << fill(Tr::tr("Header: line %1; what stands above it is not read."), source.titleLines + 1);
    lines << fieldsLine(source);
    if (!source.has(Field::Case) && source.has(Field::Input))
        lines << Tr::tr("No case field: each distinct input is a case.");
    if (!source.has(Field::Arm))
        lines << fill(Tr::tr("No arm field: its trials are the arm “%1”."), oneLine(toText(source.armName)));
    if (source.scoredCount > 0) {
        lines << fill(Tr::plural("%n verdict(s) from scores: %1 or more passes.", source.scoredCount),
                      numberText(source.options.passScore.value_or(1)));
    }
    lines << source.notes;
    if (!source.unused.empty())
        lines << fill(Tr::tr("Not used: %1"), listSome(shownNames(source.unused), 20));
    for (const auto& [field, unread] : source.unread)
        lines << unreadLine(field, unread);
    if (source.mendedCount > 0) {
        lines << Tr::plural(
            "Mended %n record(s): NaN and Infinity are missing values, half a surrogate pair is U+FFFD.",
            source.mendedCount);
    }
    if (source.skippedCount > 0)
        lines << describeSkipped(source);
    return lines;
}

} // namespace nrun
