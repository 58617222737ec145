#pragma once

#include <QList>

class QWidget;

namespace nrun {

/// Makes Tab follow the layouts, and returns the controls in that order. Qt goes by the order in which widgets were
/// added, which puts those of a rebuilt panel last.
QList<QWidget*> orderTabsByLayout(QWidget* root);

} // namespace nrun
