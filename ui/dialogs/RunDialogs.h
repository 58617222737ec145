#pragma once

#include "core/collect/Collect.h"
#include "ui/models/Exploration.h"
class QWidget;

namespace nrun {

/// What the wizard hands on: a plan, and which part of it to run.
struct RunWish {
    Plan plan;
    RunChoice choice;
};

/// How a run must set its plan.
Sealing sealingFor(const Snapshot& snapshot, const RunWish& wish);

/// From a prompt and an endpoint to a plan. `arms` are ticked at first; all, if there are none.
void askRun(QWidget* parent, Exploration& exploration, const Plan& draft, const std::vector<std::string>& arms,
            std::function<void(const RunWish&)> use);

/// Asks for one's own endpoint, to run the plan there.
void askReplicate(QWidget* parent, const Plan& plan, std::function<void(const RunWish&)> use);

void askJudge(QWidget* parent, const Judge& earlier, std::function<void(const Judge&)> use);

/// Shows what will be sent where, and takes the keys that the environment lacks. Nothing is sent without it.
void askConsent(QWidget* parent, const QStringList& lines, const std::vector<Target>& targets, TypedKeys& keys,
                std::function<void()> go);

} // namespace nrun
