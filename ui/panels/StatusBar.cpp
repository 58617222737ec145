#include "ui/panels/StatusBar.h"

#include "ui/base/Widgets.h"

#include <QFileInfo>
#include <QProgressBar>

namespace nrun {

StatusBar::StatusBar(Exploration& exploration)
    : m_exploration(exploration), m_job(label({})), m_progress(named(new QProgressBar, Tr::tr("Progress"))),
      m_cancel(linkButton(Tr::tr("Cancel"), [&exploration] {
          for (const auto& job : exploration.jobs.running())
              job->progress.cancel();
      }))
{
    auto* message = new ElidedLabel({}, Look::Quiet);
    QLabel* kept = label({}, Look::Quiet);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(180);
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    addWidget(message, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_job, m_progress, m_cancel, kept})
        addPermanentWidget(widget);
    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showJobs);
    connect(&exploration.jobs, &Jobs::changed, this, [this] {
        if (m_exploration.jobs.running().empty())
            showJobs();
        else if (!m_poll.isActive())
            m_poll.start();
    });
    connect(&exploration, &Exploration::announced, message, &ElidedLabel::setFullText);
    connect(&exploration.document, &Document::replaced, message, [message] { message->setFullText({}); });
    connect(&exploration.document, &Document::changed, kept, [kept, &document = exploration.document] {
        const QString unsaved = document->hasUnsavedWork ? Tr::tr("Not saved yet") : QString();
        kept->setText(document->path.isEmpty()
                          ? unsaved
                          : fill(Tr::tr("Saved in %1"), oneLine(QFileInfo(document->path).fileName(), 40)));
    });
    showJobs();
}

void StatusBar::showJobs()
{
    constexpr int steps = 1000;
    const auto& running = m_exploration.jobs.running();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_job, m_progress, m_cancel})
        widget->setVisible(!running.empty());
    if (running.empty()) {
        m_poll.stop();
        return;
    }
    const double fraction = running.front()->progress.fraction();
    m_job->setText(running.front()->title + u'…');
    // A progress bar repaints at once, and with it any panel that is rebuilt but not yet laid out.
    m_progress->setUpdatesEnabled(false);
    m_progress->setRange(0, fraction < 0 ? 0 : steps);
    m_progress->setValue(static_cast<int>(fraction * steps));
    m_progress->setUpdatesEnabled(true);
}

} // namespace nrun
