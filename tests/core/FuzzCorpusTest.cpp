#include "tests/fuzz/Targets.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>

namespace nrun {

namespace {

TEST(FuzzCorpus, EverySeedAndEveryFindEndsInAResultOrAnError)
{
    for (const fuzz::FuzzTarget& target : fuzz::targets()) {
        const QFileInfoList files =
            QDir(projectFile("tests/fuzz/corpus/" + toText(target.name))).entryInfoList(QDir::Files);
        EXPECT_FALSE(files.empty()) << target.name;
        for (const QFileInfo& file : files)
            EXPECT_NO_THROW(target.run(bytesOf(file.filePath()))) << file.fileName().toStdString();
    }
}

} // namespace

} // namespace nrun
