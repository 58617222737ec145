#pragma once

#include "ui/actions/ExportActions.h"
#include "ui/actions/FileActions.h"
#include "ui/actions/Menus.h"
#include "ui/actions/RunActions.h"
#include "ui/models/Exploration.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>

class QStackedWidget;
class QVBoxLayout;

namespace nrun {

/// The window. It only wires its pages and actions to one Exploration.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    void open(const InputRequest& request, const ViewChoice& choice = {}) { m_files.open(request, choice); }
    Exploration& exploration() { return m_exploration; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page : uint8_t { StartPageAt, PlanPageAt, ExplorePageAt, ReviewPageAt };

    void addTitle();
    void showPage();
    void showNotices();

    Exploration m_exploration;
    FileActions m_files{this, m_exploration};
    ExportActions m_exports{this, m_exploration};
    RunActions m_runs{this, m_exploration, m_files};
    std::optional<Menus> m_menus;
    QVBoxLayout* m_notices;
    QStackedWidget* m_pages;
    bool m_mayClose = false;
};

} // namespace nrun
