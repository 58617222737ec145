#pragma once

#include "core/import/JsonNode.h"
#include "core/model/Source.h"

#include <functional>
#include <set>

namespace nrun {

// Other tools' files. A file in tools/, named Foo.cpp, defines `recogniseFoo`; the build finds it there.

class ZipArchive;

/// Where each field came from in a tool's records, for the import report.
using Origins = std::set<std::pair<Field, std::string>>;

/// Writes one trial after another in this product's own fields. Of two values for a field, the first stands.
/// `origin` is the path that a value came from.
class TrialWriter {
public:
    using Sink = std::function<void(std::string& json)>;

    /// `sink` gets each trial as a JSON object that is not yet closed.
    TrialWriter(Sink sink, std::function<void()> refuse) : m_sink(std::move(sink)), m_refuse(std::move(refuse)) {}

    void setText(Field field, std::optional<std::string_view> text, std::string_view origin);
    void setNumber(Field field, std::optional<double> number, std::string_view origin);
    void setFlag(Field field, std::optional<bool> flag, std::string_view origin);
    /// Any value but null, as it is.
    void set(Field field, JsonNode value, std::string_view origin);
    void setJson(Field field, std::string_view json, std::string_view origin);
    /// The seed and the sampling settings that an object holds, under any of their usual names.
    void setSettings(JsonNode settings, std::string_view origin);
    /// Stores JSON beside the fields.
    void keep(std::string_view name, std::string_view json);
    void finishTrial();

    /// Reports that the record is none of this tool's.
    void refuseRecord() const { m_refuse(); }
    /// For JSON inside the record's strings.
    JsonPool& pool() { return m_pool; }
    Origins origins() const;

private:
    Sink m_sink;
    std::function<void()> m_refuse;
    std::string m_json;
    PerField<bool> m_isSet;
    PerField<std::vector<std::string>> m_origins;
    JsonPool m_pool;
};

/// Turns the records of one file that another tool wrote into trials.
class Tool {
public:
    virtual ~Tool() = default;

    virtual std::string name() const = 0;
    /// Threads call it together.
    virtual void translate(JsonNode record, TrialWriter& trials) const = 0;

    /// Whether it must see every record, in order, before it can translate any.
    virtual bool needsSurvey() const { return false; }
    virtual void survey(JsonNode /*record*/) {}
    /// Called after all surveys, with the tools of all files that are read together.
    virtual void meet(std::span<Tool* const> /*all*/) {}
    /// Called after translating: whether what it then learnt changes the trials.
    virtual bool mustReadAgain() { return false; }
    /// Adds to the account of the import. Throws FileFault if the file cannot be used after all.
    virtual void finish(Source& /*source*/) const {}
};

/// Says in the report which of a file's scorers gave the verdicts. Throws FileFault if it has no such scorer.
void noteScorers(Source& source, const std::string& used, const std::vector<std::string>& all);

/// The start of a file, by which a tool knows its own.
struct Glance {
    const Source& source;
    std::string_view head;         ///< Its first text.
    JsonNode document;             ///< If it is one JSON object: that, with each long array cut to its first items.
    std::vector<JsonNode> records; ///< Its first records, if they are JSON.
    ZipArchive* archive = nullptr;
    JsonPool& pool;

    // What a tool may settle:
    std::optional<std::string> recordsPath; ///< The array that holds the records, or the folder of an archive.
    std::optional<double> passScore;
};

/// The tool that wrote the file, if any is known. Throws FileFault for a layout of theirs that cannot be read.
std::unique_ptr<Tool> recogniseTool(Glance& glance);

} // namespace nrun
