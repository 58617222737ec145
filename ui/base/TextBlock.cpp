#include "ui/base/TextBlock.h"

#include "ui/base/Theme.h"

#include <QGlyphRun>
#include <QImage>
#include <QPaintEngine>
#include <QRawFont>
#include <QRectF>
#include <QTextCharFormat>
#include <QTextLine>
#include <QTextOption>
#include <Qt>

namespace nrun {

namespace {

// Qt's PDF engine takes only outlines from a font, and colour emoji have none, so they go in as pictures.
void drawColourGlyphs(QPainter& painter, const QTextLine& line, QPointF origin)
{
    constexpr qreal sharpness = 5;
    for (const QGlyphRun& run : line.glyphRuns()) {
        if (run.rawFont().fontTable("CBLC").isEmpty() && run.rawFont().fontTable("CPAL").isEmpty())
            continue;
        const QRectF box = line.naturalTextRect().adjusted(-2, -2, 2, 2);
        QImage image((box.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter raster(&image);
        raster.scale(sharpness, sharpness);
        raster.drawGlyphRun(-box.topLeft(), run);
        raster.end();
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(box.translated(origin), image);
    }
}

} // namespace

TextBlock::TextBlock(Recipe recipe)
    : m_recipe(std::move(recipe)),
      m_layout(std::make_shared<QTextLayout>(QString(m_recipe.text).replace('\n', QChar::LineSeparator),
                                             shapedFor(m_recipe.text, m_recipe.font)))
{
    const auto& [text, font, width, emphasis] = m_recipe;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    if (const qsizetype at = emphasis.isEmpty() ? -1 : text.lastIndexOf(emphasis); at >= 0) {
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        m_layout->setFormats({{static_cast<int>(at), static_cast<int>(emphasis.size()), bold}});
    }
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        // Lines share one baseline grid, even where a fallback font is taller.
        line.setPosition({0, (line.lineNumber() * lineHeight()) + (font.pixelSize() * 1.04) - line.ascent()});
    }
    m_layout->endLayout();
}

void TextBlock::drawLines(QPainter& painter, QPointF topLeft, int first, int count) const
{
    const QPointF origin = topLeft - QPointF(0, first * lineHeight());
    const bool mayLoseEmoji = painter.paintEngine()->type() == QPaintEngine::Pdf &&
                              std::ranges::any_of(m_recipe.text, [](QChar unit) { return unit.unicode() > 0x2100; });
    for (int line = first; line < first + count; ++line) {
        m_layout->lineAt(line).draw(&painter, origin);
        if (mayLoseEmoji)
            drawColourGlyphs(painter, m_layout->lineAt(line), origin);
    }
}

} // namespace nrun
