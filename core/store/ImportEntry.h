#pragma once

#include "core/model/Trials.h"
#include "core/store/Entry.h"

// How an entry of the log vouches for one import's trials.
namespace nrun {

/// Whether a label may hold free text, or a hash of it that could be guessed.
bool isFreeText(Field field);

/// The two parts of an import's entry: what any copy shows, and what a copy without free text drops.
struct ImportContent {
    nlohmann::json body;
    nlohmann::json text;
};
ImportContent describeImport(const Trials& trials);

/// The account of the import, as far as the entry has it.
Source sourceOf(const Entry& entry);

/// How the trials differ from those that the entry vouches for; empty if they do not.
QString alterationOf(const Entry& entry, const Trials& trials);

/// The trials without free text, digests or source records.
Trials withoutFreeText(const Trials& trials, Source source);

} // namespace nrun
