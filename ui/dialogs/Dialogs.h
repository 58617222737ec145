#pragma once

#include "core/report/Differences.h"
#include "ui/models/Exploration.h"

class QWidget;

namespace nrun {

// Every dialog about an investigation. Each opens over `parent`, returns at once, and makes its own change.

/// The plan editor, on the plan in force or on a draft of another.
void askPlan(QWidget* parent, Exploration& exploration, const std::optional<Plan>& draft = {});
/// The plan editor, with a new class that catches a trial by some words, or else by its whole output.
void askClassFrom(QWidget* parent, Exploration& exploration, TrialIndex trial, const QString& words);
/// The plan editor, on one arm of a draft.
void askArms(QWidget* parent, Exploration& exploration, const Plan& draft, const std::string& arm);

/// Renames the arm in view, or merges it into another.
void askRename(QWidget* parent, Exploration& exploration);
void askSplit(QWidget* parent, Exploration& exploration, ArmId arm, Field field);
void askLeaveOut(QWidget* parent, Exploration& exploration, const TrialList& trials);
void askConviction(QWidget* parent, Exploration& exploration);
void showPlanner(QWidget* parent, const OpenQuestion& question);

/// A note on a trial, or else on what the person then chooses.
void askNote(QWidget* parent, Exploration& exploration, std::optional<TrialIndex> trial);
void askReview(QWidget* parent, Exploration& exploration);
void askAcceptKey(QWidget* parent, Exploration& exploration, const Signer& signer);
void askShare(QWidget* parent, Exploration& exploration);
void showDifferences(QWidget* parent, const QString& first, const QString& second,
                     const std::vector<Difference>& found);

} // namespace nrun
