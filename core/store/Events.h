#pragma once

#include "core/store/Signing.h"

namespace nrun {

/// The log in words, oldest first.
std::vector<Event> eventsOf(const Investigation& investigation, const Signatures& signatures);

} // namespace nrun
