#pragma once

#include "core/view/Breakdowns.h"
#include "core/view/Deltas.h"
#include "core/view/KCurves.h"
#include "ui/charts/Chart.h"

namespace nrun {

// Every kind of chart. Each keeps what it is given for as long as it lives.

/// The colours and the text size of a chart.
struct ChartStyle {
    const Theme& colours = theme();
    int pixels = textPixels();
};

std::unique_ptr<Chart> histogramChart(std::shared_ptr<const Histogram> histogram, const ChartStyle& style = {});
std::unique_ptr<Chart> deltaChart(std::vector<DeltaRow> rows, const ChartStyle& style = {});
std::unique_ptr<Chart> timelineChart(Timeline timeline, const ChartStyle& style = {});
/// `name` says what the groups are values of.
std::unique_ptr<Chart> outcomeChart(std::vector<TrialGroup> groups, const QString& name, const ChartStyle& style = {});
std::unique_ptr<Chart> latencyChart(Latencies latencies, const ChartStyle& style = {});
std::unique_ptr<Chart> kCurveChart(KCurves curves, const ChartStyle& style = {});

} // namespace nrun
