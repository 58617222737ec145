#pragma once

#include <QObject>
#include "ui/models/Exploration.h"
class QWidget;

namespace nrun {

/// Opening, importing, saving and closing, with the questions that keep work from being lost.
class FileActions : public QObject {
public:
    FileActions(QWidget* window, Exploration& exploration);

    void open(const InputRequest& request, const ViewChoice& choice = {});
    void askOpen();
    void startNew();
    void close();
    void askImport();
    /// Opens what was dropped; record files join an investigation that is being worked on.
    void takeDropped(const QStringList& paths);
    void showImportReport();
    void askMerge();
    void askCompare();

    void askSaveAs(const std::function<void()>& then = {});
    /// Goes on at once if it has a file, and else once it has been given one.
    void whenSaved(const std::function<void()>& then);
    /// Goes on at once if no work would be lost, and else once the person has saved it or let it go.
    void whenSafeToLeave(const std::function<void()>& then);

private:
    void import(const QStringList& paths, const ReadOptions& options);

    QWidget* m_window;
    Exploration& m_exploration;
    Document& m_document;
    Worker m_worker;
};

} // namespace nrun
