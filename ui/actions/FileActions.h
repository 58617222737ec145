#pragma once

#include "ui/models/Exploration.h"

#include <QMimeData>
#include <QObject>

class QWidget;

namespace nrun {

/// The files, or else the text, that were dropped or pasted.
std::optional<InputRequest> requestFor(const QMimeData& data);

/// Opening, importing, saving and closing, with the questions that keep work from being lost.
class FileActions : public QObject {
public:
    FileActions(QWidget* window, Exploration& exploration);

    void open(const InputRequest& request, const ViewChoice& choice = {});
    void askOpen();
    void startNew();
    void close();
    /// With `choosesFields`, the import dialog comes up even if it is not needed.
    void askImport(bool choosesFields);
    /// Takes the clipboard's files or text, as if they were dropped.
    void paste();
    void askMapAgain();
    /// Opens what was dropped; record files join an investigation that is being worked on.
    void takeDropped(const InputRequest& request);
    void showImportReport();
    void askMerge();
    void askCompare();

    void askSaveAs(const std::function<void()>& then = {});
    /// Goes on at once if it has a file, and else once it has been given one.
    void whenSaved(const std::function<void()>& then);
    /// Goes on at once if no work would be lost, and else once the person has saved it or let it go.
    void whenSafeToLeave(const std::function<void()>& then);

private:
    using Reader = std::function<void(const InputRequest&, const Worker::OnFailure&)>;

    /// Reads with any choice that is remembered for such files, and asks for one if that is what they need.
    void withOptions(const InputRequest& request, const Reader& read);
    void askOptions(const InputRequest& request, const QString& problem, const Reader& read);
    void openNow(const InputRequest& request, const ViewChoice& choice, const Worker::OnFailure& failed);
    Reader importer();
    void reportPassedOver(size_t firstSource);

    QWidget* m_window;
    Exploration& m_exploration;
    Document& m_document;
    Worker m_worker;
};

} // namespace nrun
