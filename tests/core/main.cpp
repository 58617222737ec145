#include "core/base/Text.h"
#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    // Property tests try the same cases on every run, unless RC_PARAMS asks for others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20260304 max_success=150");
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    nrun::installLanguage(QLocale::c());
    return RUN_ALL_TESTS();
}
