#pragma once

#include "core/report/Record.h"

namespace nrun {

/// The record as Markdown for a ticket: without the per-trial table, and with the histogram as a table of bars.
QString markdownOf(const Record& record);

/// Text that Markdown shows as it is: it makes no markup, link, mention or table cell.
QString markdownText(const QString& text);

} // namespace nrun
