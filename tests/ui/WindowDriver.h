#pragma once

#include "tests/support/Support.h"
#include "ui/MainWindow.h"
#include "ui/charts/Chart.h"
#include "ui/charts/ChartView.h"
#include <QDialog>
#include <QTest>

namespace nrun {

/// Works the real window as a person would: by the words on its buttons and the names of its fields.
/// Every step waits until the window has settled.
class WindowDriver : public Sandbox {
public:
    WindowDriver() { restart(); }

    /// A new window, as after starting the program again.
    void restart(bool isDark = false);
    void settle();
    void open(const QStringList& paths, const std::string& plan = {});
    void openExample(const QString& name);

    /// The dialog on top, or else the window.
    QWidget* top() const;
    /// The visible widget of that accessible name. Throws if there is none.
    template <class Widget>
    Widget* find(const QString& name) const
    {
        for (Widget* widget : top()->findChildren<Widget*>()) {
            if (widget->isVisible() && widget->accessibleName() == name)
                return widget;
        }
        throw std::runtime_error("nothing is named " + name.toStdString() + " in: " + screenText().toStdString());
    }

    void menu(const QString& text);
    void click(const QString& text);
    void type(const QString& name, const QString& text);
    void tab(const QString& title);
    void chooseFile(const QString& path);
    void clickMark(const QString& chart, size_t mark);
    void clickCell(const QString& table, int row, int column);

    /// All the words of the labels and texts on top that are inside the window's bounds.
    QString screenText() const;
    int listedTrials() const;
    const View& view() const { return *window->exploration().view(); }
    /// Fails if a widget or its text is cut off. Saves a picture into the folder that NRUN_SCREENSHOTS names, if it
    /// names one.
    void snapshot(const QString& name) const;

    std::unique_ptr<MainWindow> window;
};

} // namespace nrun
