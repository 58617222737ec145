#pragma once

#include "core/import/FieldPicker.h"

#include <set>

namespace nrun {

/// How many readable bytes must follow any text given to a RecordParser.
inline constexpr size_t jsonPadding = 64;

/// Turns the JSON of one record into field values. One belongs to each thread.
class RecordParser {
public:
    enum class Status : uint8_t { Read, Mended, NotJson, NotAnObject };

    explicit RecordParser(const ReadOptions& options);
    ~RecordParser();

    /// Parses a record. Throws FileFault if it is nested too deep or is in another encoding.
    Status parse(std::string_view json);
    /// The values of the last record that was read.
    const FieldValues& values() const { return m_picker.values(); }
    /// Its valid JSON: the text that was given, or the mended one.
    std::string_view json() const { return m_json; }

    FieldPicker& picker() { return m_picker; }
    /// The --map paths that some record had.
    const std::set<std::string>& pathsFound() const { return m_pathsFound; }

private:
    struct Simd;

    void fillMapped();

    std::unique_ptr<Simd> m_simd;
    FieldPicker m_picker;
    
    std::string_view m_json;
    std::string m_mended;
    std::set<std::string> m_pathsFound;
};

/// Whether the bytes are UTF-8.
bool isUtf8(std::string_view bytes);

/// Appends valid JSON with no white space between its tokens.
void appendMinified(std::string& text, std::string_view json);

} // namespace nrun
