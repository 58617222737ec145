#include "core/view/TrialRows.h"
#include "tests/ui/WindowDriver.h"
#include "ui/base/Theme.h"
#include "ui/base/Widgets.h"
#include "ui/charts/Charts.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>

namespace nrun {

namespace {

using testing::AllOf;
using testing::Not;
using Exploring = WindowDriver;

TEST_F(Exploring, OpenOverlayClickThroughAndExport)
{
    snapshot("start");
    click("H1: sampling spread");
    snapshot("explore");
    EXPECT_THAT(screenText(), AllOf(Says("12/20"), Says("The trials match H1"), Says("They first differ at word 2")));
    EXPECT_EQ(view().histogram.rows.at(1).bars.at(1).referenceCount, 8);

    find<QPushButton>("Overlay")->menu()->actions().at(2)->trigger();
    settle();
    EXPECT_EQ(view().histogram.arms.size(), 2U);
    EXPECT_EQ(view().deltas.size(), 1U);

    clickMark("Histogram", 2);
    snapshot("trials");
    EXPECT_EQ(listedTrials(), 8);
    type("Search trials", "WHOLE ORDER");
    EXPECT_THAT(listedTrials(), AllOf(testing::Gt(0), testing::Lt(8)));
    clickCell("Seed by seed", 1, 4);
    EXPECT_THAT(screenText(), AllOf(Says("baseline · seed 4 · ✗ failed"), Says("deterministic · seed 4 · ✓ passed")));

    menu("Export PDF…");
    snapshot("export");
    click("Export…");
    chooseFile("record.pdf");
    EXPECT_THAT(pdfText("record.pdf", 1),
                AllOf(Says("Case split-shipment"), Says("pass@1 12/20"), Says("selection ceiling")));
    menu("Export the histogram…");
    chooseFile("histogram.svg");
    EXPECT_THAT(bytesOf("histogram.svg"), Says("selection ceiling"));
    menu("Copy the record as Markdown");
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Says("12/20"));
    menu("Copy the CI gate");
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Says("nrun gate"));
}

TEST_F(Exploring, CasesAreRankedFilteredAndSummedUp)
{
    openExample("sampling-spread");
    const QAbstractItemModel* cases = find<QTableView>("Cases")->model();
    EXPECT_EQ(cases->index(5, 0).data().toString(), "wrong-size");
    type("Filter cases", "GIFT");
    clickCell("Cases", 1, 0);
    EXPECT_THAT(screenText(), Says("17/20"));
    clickCell("Cases", 0, 0);
    snapshot("suite");
    EXPECT_THAT(screenText(), AllOf(Says("82/100"), Says("selection ceiling")));
}

TEST_F(Exploring, TheTableSortsAndEveryTabDraws)
{
    openExample("serving-plumbing");
    auto* focus = find<QComboBox>("Arm in view");
    QTest::keyClick(focus, Qt::Key_Down);
    settle();
    tab("Trials");
    auto* table = find<QTableView>("Trials");
    const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    table->horizontalHeader()->setSortIndicator(static_cast<int>(TrialColumn::Latency), Qt::DescendingOrder);
    settle();
    EXPECT_EQ(table->model()->index(0, static_cast<int>(TrialColumn::Signature)).data().toString(), "general-policy");
    const std::vector<std::tuple<QString, QString, size_t>> charts{{"Timeline", "Trials in time order", 100},
                                                                   {"Batch", "Outcome by batch shape", 3},
                                                                   {"Latency", "Latency by class", 2},
                                                                   {"k curve", "Curves against k", 20}};
    for (const auto& [title, name, marks] : charts) {
        tab(title);
        snapshot("tab " + title);
        EXPECT_EQ(find<ChartView>(name)->chart()->marks().size(), marks) << title.toStdString();
    }
    tab("Latency");
    QTest::keyClick(find<ChartView>("Latency by class"), Qt::Key_Down);
    QTest::keyClick(find<ChartView>("Latency by class"), Qt::Key_Return);
    settle();
    EXPECT_EQ(listedTrials(), 10);
}

TEST_F(Exploring, TheTabsMoveToAWindowOfTheirOwnAndBack)
{
    openExample("serving-plumbing");
    tab("Batch");
    const ChartView* shapes = find<ChartView>("Outcome by batch shape");
    EXPECT_EQ(shapes->chart()->marks().size(), 3U) << "the baseline has no batches, so the busy arm's are shown";
    const int before = shapes->height();
    click("Enlarge");
    snapshot("enlarged");
    EXPECT_GT(shapes->height(), 2 * before);
    shapes->window()->close();
    settle();
    EXPECT_EQ(shapes->window(), window.get());
    EXPECT_TRUE(shapes->isVisible());
}

TEST_F(Exploring, ArabicLettersJoinInTheWindowAndOnPaper)
{
    const QString word = "سسس";
    const std::unique_ptr<QLabel> fixed(paragraph(word));
    const std::unique_ptr<QLabel> filledLater(paragraph({}));
    ElidedLabel changing("Latin");
    changing.setFullText(word);
    for (const QFont& font :
         {QApplication::font(), shapedFor(word, typeface(13)), fixed->font(), filledLater->font(), changing.font()}) {
        const QFontMetricsF metrics(font);
        EXPECT_LT(metrics.horizontalAdvance(word), 2.7 * metrics.horizontalAdvance(word.first(1)));
    }
}

TEST_F(Exploring, ColourEmojiReachThePdf)
{
    const auto picturesFor = [&](const std::string& signature) {
        write("one.jsonl", linesOf({{{"signature", signature}, {"passed", true}}}));
        EXPECT_EQ(runNrun({"report", "one.jsonl", "-o", "one.pdf"}).status, 0);
        return toText(bytesOf("one.pdf")).count("/Subtype /Image");
    };
    EXPECT_EQ(picturesFor("整单退款 नमस्ते"), 0);
    EXPECT_GT(picturesFor("launched 🚀"), 0);
}

TEST_F(Exploring, AWarningSelectsItsTrialsAndOffersToSplit)
{
    openExample("fingerprint-change");
    tab("Timeline");
    snapshot("warning");
    EXPECT_THAT(screenText(), Says("fp_a1c9d4 passed 11/12"));
    click("Show trials");
    EXPECT_EQ(listedTrials(), 20);
    click("Split arm…");
    snapshot("split");
    click("Split");
    EXPECT_EQ(view().histogram.arms.size(), 3U);
    menu("Undo");
    EXPECT_EQ(view().histogram.arms.size(), 2U);
    menu("Redo");
    menu("Rename or merge arms…");
    type("New name", "a & <b>");
    click("Rename");
    EXPECT_THAT(screenText(), Says("a & <b> pass@1"));
}

TEST_F(Exploring, AWarningIsWholeAtEveryWidth)
{
    std::vector<Json> records;
    for (int trial = 0; trial < 40; ++trial)
        records.push_back({{"arm", trial % 2 == 0 ? "الأساس" : "cold"},
                           {"seed", trial / 2},
                           {"passed", trial % 3 == 0},
                           {"fingerprint", trial < 24 ? "fp0" : "fp1"}});
    for (int width = 1100; width < 2000; width += 170) {
        restart();
        window->resize(width, 900);
        settle();
        open({write("two.jsonl", linesOf(records))});
        snapshot("two changes");
    }
    EXPECT_THAT(screenText(), Says("passed 3/8. cold"));
    for (const QLabel* shown : window->findChildren<QLabel*>())
        EXPECT_FALSE(shown->text().isRightToLeft()) << shown->text().toStdString();
}

TEST_F(Exploring, ArmsNamedAfterLongFilesStayInTheirColumn)
{
    const QString stem = "2025-09-15T15-04-34-04-00_popularity_CuCFPdqnwXupUkxp69nJ";
    open({write(stem + "a.jsonl", seriesLines("", 5, {1}, {{"arm", nullptr}})),
          write(stem + "b.jsonl", seriesLines("", 5, {2}, {{"arm", nullptr}}))});
    window->resize(window->minimumSize());
    settle();
    snapshot("long names");
    const auto* overlay = find<QPushButton>("Overlay");
    EXPECT_GE(overlay->width(), overlay->sizeHint().width());
    EXPECT_EQ(breakable(QString(64, u'a')), QString(64, u'a'));
    EXPECT_THAT(window->windowTitle(), Says("a.jsonl and 1 more"));
    int wrapped = 0;
    for (const QLabel* shown : window->findChildren<QLabel*>()) {
        if (shown->isVisible() && shown->wordWrap() && shown->text().contains("2025")) {
            ++wrapped;
            for (const QString& word : shown->text().split(QRegularExpression("[ \u200b]")))
                EXPECT_LE(shown->fontMetrics().horizontalAdvance(word), shown->width()) << word.toStdString();
        }
    }
    EXPECT_GE(wrapped, 3);
}

TEST_F(Exploring, ANarrowChartCutsNamesInTheMiddleAndCountsOnlyAtTheEnd)
{
    const DeltaRow row{.probe = "2025-09-15T15-04-34-04-00_popularity_b",
                       .reference = "baseline",
                       .detail = "7 fixed, 0 broke in 20 pairs"};
    QStringList texts;
    for (const ChartPrint::Words& words : Chart::print(deltaChart({row}), 190).words)
        texts << words.recipe.text;
    EXPECT_EQ(texts.filter(QRegularExpression("^2025.*….*_b$")).size(), 1) << texts.join('|').toStdString();
    EXPECT_EQ(texts.filter(QRegularExpression("^7 fixed, 0 broke in 20 pairs.*…$")).size(), 1)
        << texts.join('|').toStdString();
}

TEST_F(Exploring, TheRestBarOpens)
{
    std::vector<Json> records;
    for (int trial = 0; trial < 3000; ++trial)
        records.push_back({{"output", "answer " + std::to_string(trial)}});
    open({write("many.jsonl", linesOf(records))});
    snapshot("tail");
    clickMark("Histogram", 7);
    EXPECT_EQ(view().histogram.rows.front().letter, "H");
}

TEST_F(Exploring, FilesComeByDropPasteAndTheRecentList)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(write("dropped.jsonl", seriesLines("baseline", 20, {1})))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &drop);
    settle();
    EXPECT_THAT(screenText(), Says("19/20"));
    restart();
    click("dropped.jsonl");
    EXPECT_THAT(screenText(), Says("19/20"));
    QGuiApplication::clipboard()->setText("output\tpassed\na\tyes\nb\tno\n");
    menu("Paste records");
    EXPECT_THAT(screenText(), Says("1/2"));
}

TEST_F(Exploring, TheImportDialogComesOnlyWhenNeededAndRemembers)
{
    const auto odd = [](int count) {
        return linesOf(std::vector<Json>(
            static_cast<size_t>(count), {{"gen", {{"said", "the refund is due"}}}, {"ok", true}, {"topic", "refund"}}));
    };
    open({write("odd.jsonl", odd(12))});
    type("case", "topic");
    snapshot("import");
    EXPECT_THAT(find<QLineEdit>("The same on the command line")->text(),
                Says("odd.jsonl --map case=topic --map output=gen.said --map passed=ok"));
    click("Import");
    EXPECT_THAT(screenText(), Says("12/12"));
    open({write("next.jsonl", odd(15))});
    EXPECT_THAT(screenText(), Says("15/15"));
    menu("Map fields again…");
    type("passed", "=false");
    click("Read them again");
    EXPECT_THAT(screenText(), Says("0/15"));
}

TEST_F(Exploring, BadOrCancelledInputLeavesWhatWasOpen)
{
    openExample("two-answers");
    open({path("missing.jsonl")});
    EXPECT_THAT(screenText(), Says("missing.jsonl: cannot be read"));
    click("Close");
    window->open({{exampleFile("version-drift.jsonl")}});
    const auto cancelAll = [&] {
        for (const auto& job : window->exploration().jobs.running())
            job->progress.cancel();
    };
    const auto connection = QObject::connect(&window->exploration().jobs, &Jobs::changed, cancelAll);
    settle();
    QObject::disconnect(connection);
    EXPECT_THAT(screenText(), Says("The trials match H2"));
}

TEST_F(Exploring, EveryControlHasANameAndTheWindowMayCloseMidJob)
{
    openExample("sampling-spread");
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        const bool isOurs = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                            widget->focusProxy() == nullptr && !widget->inherits("QTabBar");
        if (isOurs && !widget->inherits("QAbstractButton")) {
            EXPECT_FALSE(widget->accessibleName().isEmpty()) << widget->metaObject()->className();
        }
    }
    window->open({{write("large.jsonl", seriesLines("baseline", 30'000, {}))}});
    QTest::qWait(5);
    restart();
    EXPECT_THAT(screenText(), Says("Drop trial records here"));
}

} // namespace

} // namespace nrun
