#include "tests/fuzz/Targets.h"

#include <QByteArray>
#include <QtGlobal>

#include <algorithm>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name, outside namespace nrun.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const auto* const target =
        std::ranges::find(nrun::fuzz::targets(), qgetenv("NRUN_FUZZ").toStdString(), &nrun::fuzz::FuzzTarget::name);
    if (target == nrun::fuzz::targets().end())
        qFatal("Set NRUN_FUZZ to records, paths, plans or investigations.");
    target->run({data, size});
    return 0;
}
