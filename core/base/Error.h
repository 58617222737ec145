#pragma once

#include "core/base/Text.h"

#include <QString>

#include <stdexcept>

namespace nrun {

/// A failure to show to a person: its message names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Unwinds a job that its owner no longer wants.
class Cancelled : public std::exception {};

/// What to tell a person about any failure.
inline QString messageOf(const std::exception& failure)
{
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? Tr::tr("There is not enough memory for this input.") : toText(failure.what());
}

} // namespace nrun
