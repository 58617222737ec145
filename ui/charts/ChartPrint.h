#pragma once

#include "ui/base/TextBlock.h"

#include <QPicture>

#include <vector>

namespace nrun {

/// A chart that was drawn on the window's thread, to be painted on another. Its words are kept out of the picture,
/// which would replay those in fallback fonts off their baseline.
struct ChartPrint {
    struct Words {
        TextBlock::Recipe recipe;
        QPointF topLeft;
        QColor colour;
    };

    QPicture shapes;
    std::vector<Words> words;
    qreal height = 0;
};

} // namespace nrun
