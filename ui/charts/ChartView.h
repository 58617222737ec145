#pragma once

#include "core/model/Column.h"

#include <QContextMenuEvent>
#include <QEvent>
#include <QGraphicsView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QSize>
#include <QString>
#include <QWheelEvent>

#include <memory>

namespace nrun {

class Chart;

/// Shows a chart, and lets its marks be reached by mouse, by keyboard and as a table.
/// It hands no press on to Qt Charts, where one on an empty area can crash.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(const QString& name);

    /// Takes a chart, or none.
    void setChart(std::unique_ptr<Chart> chart);
    const Chart* chart() const { return m_chart; }
    void clearHighlight();

    // It asks for no room, and takes what it gets. The Ignored policy would let wrapped text overrun its fixed height.
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

Q_SIGNALS:
    void picked(const QString& title, const nrun::TrialList& trials);
    void restPicked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitChart();
    void pick(size_t mark);
    QString describeMark(size_t mark) const;
    void showTable();

    Chart* m_chart = nullptr;
    std::optional<size_t> m_current;
};

} // namespace nrun
