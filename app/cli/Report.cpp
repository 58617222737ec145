#include "core/command/Report.h"
#include "app/cli/Commands.h"
#include "core/base/Files.h"
#include "core/report/Markdown.h"

#include <QProcess>
#include <QStandardPaths>

namespace nrun::cli {
namespace {

// `nrun` links no GUI library, so the window's program draws for it, with no display.
int drawWithExplorer()
{
    QString program = QStandardPaths::findExecutable("nrun-explorer", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("nrun-explorer");
    if (program.isEmpty())
        throw Error(Tr::tr(
            "PDFs and pictures are drawn by nrun-explorer, which is not installed. A .md record needs only nrun."));
    QProcess explorer;
    explorer.setProcessChannelMode(QProcess::ForwardedChannels);
    explorer.setInputChannelMode(QProcess::ForwardedInputChannel);
    explorer.start(program, QStringList{"--report"} + QCoreApplication::arguments().sliced(2));
    if (!explorer.waitForFinished(-1) || explorer.exitStatus() != QProcess::NormalExit)
        throw Error(fill(Tr::tr("%1 did not finish: %2."), program, explorer.errorString()));
    return explorer.exitCode();
}

} // namespace

Command reportCommand()
{
    const auto run = [](const Arguments& arguments, Progress& progress) -> int {
        const QString output = arguments.required("output");
        if (reportFormatOf(output) != ReportFormat::Markdown)
            return drawWithExplorer();
        writeFile(output, markdownOf(requestedRecord(arguments, progress)).toStdString());
        tell({fill(Tr::tr("Wrote %1."), output)});
        return Done;
    };
    return {"report", Tr::tr("Write the paper-form record, or the histogram."), declareReport, run};
}

} // namespace nrun::cli
