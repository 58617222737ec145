#include "core/base/Text.h"

#include <QApplication>
#include <Qt>

#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("NRUN_TEST_PLATFORM", "offscreen").toUtf8());
    testing::InitGoogleTest(&argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("nrun-tests");
    nrun::installLanguage(QLocale::c());
    return RUN_ALL_TESTS();
}
