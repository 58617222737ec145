#include "ui/base/TextBlock.h"

#include <QTextCharFormat>
#include <QTextLine>
#include <QTextOption>
#include <Qt>

namespace nrun {

TextBlock::TextBlock(QString text, const QFont& font, qreal width, const QString& emphasis)
    : m_layout(std::make_shared<QTextLayout>(text.replace('\n', QChar::LineSeparator), font)),
      m_lineHeight(font.pixelSize() * 1.35)
{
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
        line.setPosition({0, (line.lineNumber() * m_lineHeight) + (font.pixelSize() * 1.04) - line.ascent()});
    }
    m_layout->endLayout();
}

void TextBlock::drawLines(QPainter& painter, QPointF topLeft, int first, int count) const
{
    for (int line = first; line < first + count; ++line)
        m_layout->lineAt(line).draw(&painter, topLeft - QPointF(0, first * m_lineHeight));
}

} // namespace nrun
