#pragma once

#include "core/command/Arguments.h"
#include "core/report/Record.h"

namespace nrun {

/// The kinds of file that a record can be written as.
enum class ReportFormat : uint8_t { Pdf, Markdown, Png, Svg };

/// The format that a file's name asks for. Throws Error.
ReportFormat reportFormatOf(const QString& path);

/// Declares the options of `nrun report`, which both programs read.
void declareReport(Arguments& arguments);

/// The record that those options ask for. For a picture, its first histogram is the one to draw.
Record requestedRecord(const Arguments& arguments, Progress& progress);

} // namespace nrun
