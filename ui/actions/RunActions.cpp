#include "ui/actions/RunActions.h"

#include "core/analysis/PlanChanges.h"
#include "core/collect/BatchRequests.h"
#include "core/collect/Clustering.h"
#include "ui/actions/FileActions.h"
#include "ui/base/Dialog.h"
#include "ui/base/Widgets.h"
#include "ui/dialogs/Dialogs.h"

namespace nrun {

RunActions::RunActions(QWidget* window, Exploration& exploration, FileActions& files)
    : m_window(window), m_exploration(exploration), m_document(exploration.document), m_files(files),
      m_worker(exploration.jobs, Worker::Order::InTurn)
{
    connect(&exploration, &Exploration::armWanted, this, &RunActions::askArm);
    // A run that nobody can see must not go on spending.
    connect(&m_document, &Document::replaced, this, [this] { m_worker.cancel(); });
}

void RunActions::openWizard(const Plan& draft, const std::vector<std::string>& arms)
{
    if (m_worker.isBusy()) {
        Q_EMIT m_exploration.announced(Tr::tr("Trials are being collected. Wait for them, or cancel."));
        return;
    }
    try {
        nrun::askRun(m_window, m_exploration, draft, arms, [this](const RunWish& wish) { start(wish); });
    } catch (const Error& error) {
        showMessage(m_window, Tr::tr("Run trials"), messageOf(error));
    }
}

void RunActions::askRun()
{
    if (m_document->isOpen)
        openWizard(m_document->plan(), {});
    else
        m_document.open({}, [this] { openWizard({}, {}); });
}

void RunActions::askArm(Hypothesis hypothesis)
{
    Plan plan = m_document->plan();
    const std::vector<std::string> added = addArmsFor(plan, *m_document->findings, hypothesis);
    if (plan.target.empty())
        askArms(m_window, m_exploration, plan, added.empty() ? std::string() : added.back());
    else
        openWizard(plan, added);
}

void RunActions::askMoreSeeds()
{
    Plan plan = m_document->plan();
    if (!plan.seeds.starts_with('['))
        plan.seeds = std::to_string(2 * seedsOf(plan).size());
    openWizard(plan, {});
}

void RunActions::askReplicate()
{
    nrun::askReplicate(m_window, m_document->plan(), [this](const RunWish& wish) { start(wish); });
}

void RunActions::prepare(const RunWish& wish, std::function<void(const RunRequest&)> use)
{
    m_files.whenSaved([this, wish, use = std::move(use)] {
        const auto work = [wish, snapshot = m_document.snapshot()](Progress& progress) {
            RunRequest request{snapshot->path, wish.plan, sealingFor(*snapshot, wish)};
            request.schedule =
                scheduleOf(wish.plan, findingsBefore(snapshot->state, request.sealing, progress), wish.choice);
            return request;
        };
        m_worker.run(Tr::tr("Planning the run"), work, use);
    });
}

void RunActions::start(const RunWish& wish)
{
    prepare(wish, [this, wish](const RunRequest& request) {
        QStringList lines = request.schedule.description();
        if (request.schedule.trials() == 0) {
            Q_EMIT m_exploration.announced(
                Tr::tr("All of these trials are in hand. Raise the seeds to extend the series."));
            return;
        }
        if (request.sealing == Sealing::NewRound)
            lines << Tr::tr(
                "The rules were not sealed before the trials in hand, so this is a new round: those become pilots.");
        std::vector<Target> targets;
        for (const RunArm& arm : request.schedule.arms)
            targets.push_back(arm.target);
        askConsent(m_window, lines, targets, m_keys, [=, this] { run(wish, request); });
    });
}

void RunActions::run(const RunWish& wish, RunRequest request)
{
    request.keys = m_keys;
    const auto done = [this, wish](const RunResult& result) {
        Q_EMIT m_exploration.announced(
            (QStringList{fill(Tr::tr("%1 answered and %2 errored."), result.answered, result.errored)} + result.notes)
                .join(' '));
        if (!result.surprises.empty())
            showMessage(m_window, Tr::tr("The weights differ"), result.surprises.join("\n\n"));
        m_document.refresh([this, wish] {
            if (wish.choice.pilots > 0)
                m_exploration.whenViewed([this] { askPlan(m_window, m_exploration); });
        });
    };
    m_worker.run(
        Tr::tr("Collecting trials"), [request](Progress& progress) { return collect(request, progress); }, done,
        [this, wish](const Failure& failure) {
            if (failure.need == Need::NoSeeds)
                offerNoSeeds(wish, failure);
            else
                showMessage(m_window, Tr::tr("The run stopped"),
                            failure + "\n\n" + Tr::tr("What had arrived is saved. Run again to finish."));
        });
}

void RunActions::offerNoSeeds(RunWish wish, const QString& problem)
{
    auto* dialog = new Dialog(m_window, Tr::tr("Seeds do not work there"));
    dialog->body()->addWidget(paragraph(problem));
    dialog->body()->addWidget(paragraph(Tr::tr("Trials on one seed would be no pair. The series can run without seeds: "
                                               "comparisons are then unpaired, and the record says so."),
                                        Look::Quiet));
    wish.plan.seedsUnavailable = true;
    dialog->addChoice(Tr::tr("Run without seeds…"), [this, wish] { start(wish); });
    dialog->open();
}

void RunActions::askBatchFile()
{
    prepare({m_document->plan()}, [this](const RunRequest& request) {
        askSavePath(m_window, Tr::tr("A Batch request file"), Tr::tr("JSON Lines (*.jsonl)"),
                    m_document->fileStem() + "-requests.jsonl", [=, this](const QString& path) {
                        const auto report = std::make_shared<QStringList>();
                        m_document.edit(
                            Tr::tr("Writing the requests"),
                            [=](Investigation& investigation, Progress&) {
                                refuseToReplace(path, {request.path});
                                setPlan(investigation, request.plan, request.sealing);
                                *report = writeBatchRequests(request.schedule, path);
                            },
                            [this, report] { showLines(m_window, Tr::tr("A Batch request file"), *report); });
                    });
    });
}

void RunActions::askCluster()
{
    const std::shared_ptr<const Snapshot> snapshot = m_exploration.viewed();
    const std::optional<CaseId> inView = m_exploration.view()->caseId;
    const std::vector<CaseId> cases = inView ? std::vector{*inView} : snapshot->findings->byFlicker;
    const auto store = [this, snapshot](const Clusters& clusters) {
        m_document.edit(
            Tr::tr("Saving"),
            [=](Investigation& investigation, Progress&) { addClusters(investigation, snapshot->state, clusters); },
            [this] {
                ViewChoice choice = m_exploration.choice();
                choice.level = Level::Cluster;
                m_exploration.choose(choice);
            });
    };
    askJudge(m_window, snapshot->plan().judge, [=, this](const Judge& judge) {
        askConsent(m_window, judgingDescription(*snapshot->findings, cases, judge), {Target::parse(judge.target)},
                   m_keys, [=, this] {
                       m_worker.run(
                           Tr::tr("Asking the judge"),
                           [=, keys = m_keys](Progress& progress) {
                               Caller caller(keys, {}, progress);
                               return clusterOutputs(*snapshot->findings, cases, judge, caller);
                           },
                           store);
                   });
    });
}

} // namespace nrun
