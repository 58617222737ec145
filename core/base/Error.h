#pragma once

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

} // namespace nrun
