#pragma once

#include <QFont>
#include <QPainter>
#include <QPointF>
#include <QString>
#include <QTextLayout>

#include <memory>

namespace nrun {

/// Plain text wrapped to a width, for painting on any device. Nothing in it is taken as markup.
class TextBlock {
public:
    /// `emphasis`, where the text holds it, is set in bold.
    TextBlock(QString text, const QFont& font, qreal width, const QString& emphasis = {});

    int lineCount() const { return m_layout->lineCount(); }
    qreal lineHeight() const { return m_lineHeight; }
    qreal height() const { return lineCount() * m_lineHeight; }

    void draw(QPainter& painter, QPointF topLeft) const { drawLines(painter, topLeft, 0, lineCount()); }

    /// Draws `count` lines from `first` on, with the first of them at `topLeft`.
    void drawLines(QPainter& painter, QPointF topLeft, int first, int count) const;

private:
    std::shared_ptr<QTextLayout> m_layout;
    qreal m_lineHeight;
};

} // namespace nrun
