#pragma once

#include "ui/dialogs/RunDialogs.h"

#include <QObject>
#include <QWidget>

namespace nrun {

class FileActions;

/// Collecting and judging: from the wizard, through consent, to a job that the window follows.
class RunActions : public QObject {
public:
    RunActions(QWidget* window, Exploration& exploration, FileActions& files);

    void askRun();
    /// The wizard with the arms that a forecast lacks; the plan editor, where trials are not collected here.
    void askArm(Hypothesis hypothesis);
    void askMoreSeeds();
    void askReplicate();
    void askBatchFile();
    void askCluster();

private:
    void openWizard(const Plan& draft, const std::vector<std::string>& arms);
    /// Works out the schedule once the investigation has a file.
    void prepare(const RunWish& wish, std::function<void(const RunRequest&)> use);
    void start(const RunWish& wish);
    void run(const RunWish& wish, RunRequest request);
    void offerNoSeeds(RunWish wish, const QString& problem);

    QWidget* m_window;
    Exploration& m_exploration;
    Document& m_document;
    FileActions& m_files;
    TypedKeys m_keys;
    Worker m_worker;
};

} // namespace nrun
