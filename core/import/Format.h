#pragma once

#include "core/import/TextInput.h"
#include "core/import/TrialBuilder.h"

#include <functional>

namespace nrun {

/// Whole records, cut from a file so that any thread can parse them.
struct Chunk {
    /// A record inside `bytes`, for formats that find their records while cutting.
    struct Span {
        size_t start = 0;
        size_t size = 0;
        uint32_t line = 0;
    };

    std::string bytes; ///< Followed by at least jsonPadding readable bytes.
    std::vector<Span> spans;
    uint32_t lineCount = 0;  ///< How many lines the spans were cut from.
    uint32_t titleLines = 0; ///< How many lines at the start hold no records.
};

/// One way in which files hold records.
class Format {
public:
    virtual ~Format() = default;

    virtual std::string name() const = 0;
    /// Cuts the next chunk; false at the end. One thread at a time calls it.
    virtual bool cut(Chunk& chunk) = 0;
    /// Gives a chunk's records to the builder, and returns how many lines the chunk spans. Threads call it together.
    virtual uint32_t parse(const Chunk& chunk, TrialBuilder& builder) const = 0;
};

/// A file about to be read: what a format needs to recognise it, and where it notes what it finds out.
struct OpenedFile {
    const Input& input;
    TextInput& text;
    std::string_view head; ///< The start of the text: five lines, if the record limit allows.
    Source& source;
    std::function<void()> checkCancelled;
};

// Each returns null if the content is not in its format. They are tried in this order.
std::unique_ptr<Format> openJsonLines(OpenedFile& file);
std::unique_ptr<Format> openJsonDocument(OpenedFile& file);
std::unique_ptr<Format> openCsv(OpenedFile& file);

/// The character that ends the text's lines: a line feed, or the carriage return of old Macs.
char lineEndOf(std::string_view head);

/// Fills a chunk with text up to a record's end. `wholeRecords` says how many leading bytes are whole records.
bool cutAtRecordEnd(TextInput& text, Chunk& chunk, const std::function<size_t(std::string_view)>& wholeRecords);

} // namespace nrun
