#pragma once

#include "core/base/Text.h"

#include <QString>

#include <stdexcept>

namespace nrun {

/// What input lacked, where a caller can do something about it.
enum class Need : uint8_t {
    Nothing,
    NoSeeds, ///< A server ignores or refuses seeds.
    Trials,  ///< It holds none, however it is read.
    Fields,  ///< --map would help.
    Records, ///< --records would.
    Option,  ///< Another reading option would.
};

/// A failure to show to a person: its message names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, Need need = Need::Nothing, QStringList choices = {})
        : std::runtime_error(message.toStdString()), m_need(need), m_choices(std::move(choices))
    {
    }

    Need need() const { return m_need; }
    /// The values that would meet the need, where they are known.
    const QStringList& choices() const { return m_choices; }

private:
    Need m_need;
    QStringList m_choices;
};

/// Unwinds a job that its owner no longer wants.
class Cancelled : public std::exception {};

/// What to tell a person about any failure.
inline QString messageOf(const std::exception& failure)
{
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr
               ? Tr::tr("There is not enough memory for this input.")
               : toText(failure.what());
}

} // namespace nrun
