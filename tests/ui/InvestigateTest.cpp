#include "core/view/TrialRows.h"
#include "tests/support/MockServer.h"
#include "tests/ui/WindowDriver.h"

#include <QComboBox>
#include <QFile>

namespace nrun {

namespace {

using testing::AllOf;
using testing::Not;

class Investigating : public WindowDriver {
public:
    const Json bare{{"signature", nullptr}, {"passed", nullptr}};
    const QString baseline = write("monday.jsonl", seriesLines("baseline", 20, {1, 4, 6, 9, 11, 13, 16, 18}, bare));
    const QString cold = write(
        "tuesday.jsonl", seriesLines("t0", 20, {}, {{"signature", nullptr}, {"passed", nullptr}, {"temperature", 0}}));

    void addClass(const QString& name, const QString& part, const QString& text, int verdict)
    {
        click("Add class");
        type("Class name", name);
        type(part, text);
        for (int step = 0; step < verdict; ++step)
            QTest::keyClick(find<QComboBox>("Class verdict"), Qt::Key_Down);
    }
};

TEST_F(Investigating, FromANewPlanToAPdfAndBack)
{
    click("New investigation");
    type("Title", "SUP-1: refunds");
    addClass("cites", "Contains", "4.2", 1);
    addClass("general", "Regex", "(", 2);
    EXPECT_THAT(screenText(), Says("general"));
    click("Seal");
    ASSERT_NE(top(), window.get()) << "a broken rule keeps the editor open";
    type("Regex", "(?i)GENERAL");
    click("Seal");
    snapshot("sealed");
    menu("Save as…");
    chooseFile("ticket.nrun");
    click("Import…");
    chooseFile(baseline);
    EXPECT_THAT(screenText(), AllOf(Says("12/20"), Says("plan sealed before")));

    ASSERT_EQ(runNrun({"import", cold, "--into", "ticket.nrun"}).status, 0);
    ASSERT_TRUE(QTest::qWaitFor([&] { return view().arms.size() == 2; })) << "the window follows the command line";
    settle();
    click("Record your conviction…");
    click("H1");
    type("Note", "Temperature 0 collapses it.");
    type("What was pinned", "temperature 0");
    snapshot("conviction");
    click("Record");
    menu("Export PDF…");
    click("Export…");
    chooseFile("ticket.pdf");
    EXPECT_THAT(pdfText("ticket.pdf", 1),
                AllOf(Says("SUP-1: refunds"), Says("[X] H1"), Says("PINNED temperature 0"), Says("Log head")));

    QFile::remove(baseline);
    restart();
    click("ticket.nrun");
    EXPECT_THAT(screenText(), AllOf(Says("SUP-1: refunds"), Says("The trials match H1"),
                                    Says("Temperature 0 collapses it."), Says("The general policy gives $85.00.")));
    tab("Trials");
    clickCell("Trials", 1, static_cast<int>(TrialColumn::Seed));
    menu("Leave out…");
    type("Leave out 1 trial", "wrong prompt");
    click("Leave out");
    EXPECT_THAT(screenText(), AllOf(Says("12/19"), Says("STALE")));
}

TEST_F(Investigating, RulesFromAnOutputAreExploratoryAndAllowOnlyUnknown)
{
    open({baseline, cold});
    click("Make a class…");
    snapshot("plan");
    EXPECT_THAT(screenText(), Says("It catches"));
    for (const char* page : {"Forecasts", "Arms and facts", "JSON"}) {
        tab(page);
        snapshot(QString("plan ") + page);
    }
    click("Try out");
    EXPECT_THAT(screenText(), Says("Exploratory"));
    click("Back to the record");
    EXPECT_FALSE(view().findings->study.plan.hasRules());
    click("Make a class…");
    click("Apply");
    click("Record your conviction…");
    EXPECT_THROW(click("H1"), std::runtime_error);
    click("Cancel");

    window->close();
    settle();
    EXPECT_THAT(screenText(), Says("in no file"));
    click("Save…");
    chooseFile("kept.nrun");
    EXPECT_FALSE(window->isVisible());
    EXPECT_EQ(findingsAt({"kept.nrun"}).fixedFirst, FixedFirst::AfterLooking);
}

TEST_F(Investigating, AnInconclusiveDeltaOffersThePlanner)
{
    open({write("close.jsonl", seriesLines("baseline", 10, {1, 2, 3}) + seriesLines("narrow", 10, {1}))});
    click("Open the planner…");
    ASSERT_TRUE(QTest::qWaitFor([&] { return screenText().contains("13.9%"); }));
    snapshot("planner");
}

TEST_F(Investigating, TheWizardGoesFromAPromptToAReading)
{
    const MockServer server(MockServer::seeded);
    click("Run trials…");
    type("Prompt or request", "What is the refund?");
    type("Endpoint", server.endpoint());
    type("Key variable", "NRUN_UNSET_KEY");
    type("A right answer contains", "$42.50");
    snapshot("wizard");
    EXPECT_THAT(screenText(), Says("60 requests"));
    click("Draw 5 pilots");
    chooseFile("run.nrun");
    snapshot("consent");
    EXPECT_TRUE(server.requests().empty());
    type("NRUN_UNSET_KEY", "typed-key-123");
    click("Send");
    EXPECT_THAT(screenText(), Says("It catches 3/5"));
    click("Cancel");
    snapshot("pilots");
    EXPECT_THAT(screenText(), AllOf(Says("plan not sealed yet"), Says("Not counted"), Says("They first differ"),
                                    Not(Says("after looking"))));

    menu("Run trials…");
    click("Seal and run…");
    click("Send");
    EXPECT_THAT(screenText(), AllOf(Says("12/20"), Says("The trials match H1"), Says("sealed before the first trial")));
    EXPECT_THAT(server.requests().back().head.toStdString(), Says("typed-key-123"));
    EXPECT_EQ(bytesOf("run.nrun").find("typed-key"), std::string::npos);

    click("add arm");
    type("Second revision's model", "next");
    click("Seal and run…");
    click("Send");
    EXPECT_THAT(screenText(), Says("extended after looking"));
    EXPECT_EQ(view().findings->tally.trials(), 80);
}

} // namespace

} // namespace nrun
