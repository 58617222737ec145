#include "ui/actions/FileActions.h"

#include "core/import/Import.h"
#include "core/store/InvestigationFile.h"
#include "ui/base/Dialog.h"
#include "ui/base/Widgets.h"
#include "core/import/ImportReport.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/models/Recent.h"

#include <QFile>
#include <Qt>

namespace nrun {

namespace {

QString investigationFilter()
{
    return Tr::tr("Investigations (*.nrun)");
}

} // namespace

FileActions::FileActions(QWidget* window, Exploration& exploration)
    : m_window(window), m_exploration(exploration), m_document(exploration.document), m_worker(exploration.jobs)
{
}

void FileActions::open(const InputRequest& request, const ViewChoice& choice)
{
    whenSafeToLeave([=, this] {
        m_document.open(request, [=, this] {
            rememberInput(request);
            m_exploration.start(choice);
            Q_EMIT m_exploration.announced(fill(plural("Read %n trial(s) from %1.", m_document->findings->trials().size()), nameOfInput(request)));
        });
    });
}

void FileActions::askOpen()
{
    askFiles(m_window, Tr::tr("Open trial records or an investigation"), Tr::tr("All files (*)"), true, [this](const QStringList& paths) { open({paths}); });
}

void FileActions::startNew()
{
    whenSafeToLeave([this] { m_document.open({}, [this] { askPlan(m_window, m_exploration); }); });
}

void FileActions::close()
{
    whenSafeToLeave([this] { m_document.close(); });
}

void FileActions::askImport()
{
    askFiles(m_window, Tr::tr("Import trial records"), Tr::tr("All files (*)"), true, [this](const QStringList& paths) {
        if (m_document->isOpen)
            import(paths, {});
        else
            open({paths});
    });
}

void FileActions::takeDropped(const QStringList& paths)
{
    const bool isWorkedOn = m_document->isOpen && m_document->isEditable() && (!m_document->path.isEmpty() || m_document->hasUnsavedWork || !m_document->hasTrials());
    if (isWorkedOn && std::ranges::none_of(paths, [](const QString& path) { return path.endsWith(".nrun", Qt::CaseInsensitive); }))
        import(paths, {});
    else
        open({paths});
}

void FileActions::import(const QStringList& paths, const ReadOptions& options)
{
    // The files are read first, so that the investigation is not locked for all that time.
    const auto read = [=](Progress& progress) {
        refuseInvestigations(paths);
        return std::make_shared<std::vector<Trials>>(readFiles(paths, options, Records::Keep, progress));
    };
    m_worker.run(Tr::tr("Reading"), read, [this](const std::shared_ptr<std::vector<Trials>>& files) {
        const TrialIndex before = m_document->findings->trials().size();
        m_document.edit(Tr::tr("Importing"), [files](Investigation& investigation, Progress&) { addFiles(investigation, std::move(*files)); }, [this, before] {
            const TrialIndex added = m_document->findings->trials().size() - before;
            Q_EMIT m_exploration.announced(added > 0 ? plural("Added %n trial(s).", added) : Tr::tr("Nothing was new: these trials are already here."));
        });
    });
}

void FileActions::showImportReport()
{
    QStringList lines;
    for (const Source& source : m_document->findings->trials().sources)
        lines << importReport(source) << QString();
    showLines(m_window, Tr::tr("Import report"), lines);
}

void FileActions::askMerge()
{
    askFiles(m_window, Tr::tr("Merge a returned copy"), investigationFilter(), false, [this](const QStringList& paths) {
        m_worker.run(Tr::tr("Reading"), [paths](Progress& progress) { return loadInvestigation(paths.front(), {}, progress); }, [this](const Investigation& other) {
            const auto added = std::make_shared<size_t>();
            m_document.edit(Tr::tr("Merging"), [=](Investigation& investigation, Progress&) { *added = merge(investigation, other); }, [this, added] {
                Q_EMIT m_exploration.announced(plural("Took in %n change(s).", static_cast<Count>(*added)));
                Q_EMIT m_exploration.reviewWanted();
            });
        });
    });
}

void FileActions::askCompare()
{
    askFiles(m_window, Tr::tr("Compare with"), Tr::tr("All files (*)"), false, [this](const QStringList& paths) {
        const auto work = [paths, snapshot = m_document.snapshot()](Progress& progress) {
            const Analysed other = analyseInputs({paths}, progress);
            return differences({*snapshot->findings, snapshot->history()}, {*other.findings, other.history});
        };
        m_worker.run(Tr::tr("Comparing"), work, [this, paths](const std::vector<Difference>& found) {
            showDifferences(m_window, Tr::tr("This one"), nameOfInput({paths}), found);
        });
    });
}

void FileActions::askSaveAs(const std::function<void()>& then)
{
    askSavePath(m_window, Tr::tr("Save the investigation"), investigationFilter(), m_document->fileStem() + ".nrun", [=, this](const QString& path) {
        m_document.saveAs(path, [=, this] {
            rememberInput({{path}});
            Q_EMIT m_exploration.announced(fill(Tr::tr("Saved in %1. From now on, every change is saved as it is made."), path));
            if (then)
                then();
        });
    });
}

void FileActions::whenSaved(const std::function<void()>& then)
{
    if (m_document->path.isEmpty())
        askSaveAs(then);
    else
        then();
}

void FileActions::whenSafeToLeave(const std::function<void()>& then)
{
    const bool isFileGone = !m_document->path.isEmpty() && !QFile::exists(m_document->path);
    if (!m_document->hasUnsavedWork && !isFileGone) {
        then();
        return;
    }
    auto* dialog = new Dialog(m_window, Tr::tr("Save your work?"));
    dialog->body()->addWidget(paragraph(fill(Tr::tr("“%1” has a plan, notes or a conviction that are in no file."), m_document->title())));
    dialog->addChoice(Tr::tr("Save…"), [=, this] { QTimer::singleShot(0, this, [=, this] { askSaveAs(then); }); });
    dialog->addChoice(Tr::tr("Discard"), [=, this] { QTimer::singleShot(0, this, then); });
    dialog->open();
}

} // namespace nrun
