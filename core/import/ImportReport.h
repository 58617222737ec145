#pragma once

#include "core/model/Source.h"

#include <QStringList>

namespace nrun {

/// Why lines were skipped, in words.
QString describe(SkipCause cause);

/// Which lines of a source were skipped, and why.
QString describeSkipped(const Source& source);

/// The account of one import: a heading, then which name filled which field, and all that was unused or skipped.
QStringList importReport(const Source& source);

} // namespace nrun
