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
    /// What a block is made from. Unlike a block, it may go to another thread.
    struct Recipe {
        QString text;
        QFont font;
        qreal width = 0;
        QString emphasis; ///< Where the text holds it, it is set in bold.
    };

    explicit TextBlock(Recipe recipe);
    TextBlock(const QString& text, const QFont& font, qreal width, const QString& emphasis = {})
        : TextBlock(Recipe{text, font, width, emphasis})
    {
    }

    const Recipe& recipe() const { return m_recipe; }
    int lineCount() const { return m_layout->lineCount(); }
    qreal lineHeight() const { return m_recipe.font.pixelSize() * 1.35; }
    qreal height() const { return lineCount() * lineHeight(); }
    qreal firstLineWidth() const { return m_layout->lineAt(0).naturalTextWidth(); }

    void draw(QPainter& painter, QPointF topLeft) const { drawLines(painter, topLeft, 0, lineCount()); }

    /// Draws `count` lines from `first` on, with the first of them at `topLeft`.
    void drawLines(QPainter& painter, QPointF topLeft, int first, int count) const;

private:
    Recipe m_recipe;
    std::shared_ptr<QTextLayout> m_layout;
};

} // namespace nrun
