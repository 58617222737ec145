#include "app/cli/Commands.h"
#include "core/report/ReviewText.h"
#include "core/report/Words.h"
#include "core/store/Entry.h"
#include "core/store/InvestigationFile.h"
#include "core/store/Keyring.h"
#include "core/store/State.h"

namespace nrun::cli {
namespace {

int runVerify(const Arguments& arguments, Progress& progress)
{
    const Investigation investigation = loadInvestigation(arguments.files(1, 1).front(), {}, progress);
    Keyring keyring = Keyring::load();
    const auto signerWith = [&](const QString& fingerprint) -> std::optional<Signer> {
        const std::vector<Signer> signers = stateOf(investigation, keyring).history.verification.signers;
        const auto found = std::ranges::find(signers, parseFingerprint(fingerprint), &Signer::fingerprint);
        return found == signers.end() ? std::nullopt : std::optional(*found);
    };
    if (arguments.has("accept")) {
        const auto signer = signerWith(arguments.value("accept"));
        if (!signer) {
            printLines({fill(Tr::tr("The key %1 did not sign this file."), arguments.value("accept"))});
            return Failed;
        }
        keyring.accept(arguments.value("accept"), signer->name);
    }
    const State state = stateOf(investigation, keyring);
    const Verification& verification = state.history.verification;
    QStringList lines{verificationText(verification)};
    for (const Signer& signer : verification.signers)
        lines << fill(Tr::tr("Signed %1 by %2"), timeText(signer.time), signerText(signer));
    for (const Event& event : state.history.events) {
        if (!event.isSigned && verification.status == Verification::Status::AddedTo)
            lines << fill(Tr::tr("Not signed: %1"), event.text);
    }
    lines << fill(Tr::tr("Log head %1"), state.history.head.value_or(Digest()).hex());
    if (state.study.classesAreGiven)
        lines << givenClassesText();
    const bool allKnown = verification.hasOnlyKnownKeys();
    if (!allKnown)
        lines << Tr::tr("Ask the signer for the key's fingerprint by another route; if it matches, accept it with "
                        "--accept FINGERPRINT.");
    printLines(lines << proofText());
    return verification.status == Verification::Status::Intact && (allKnown || !arguments.has("known")) ? Done : Failed;
}

} // namespace

Command verifyCommand()
{
    const auto declare = [](Arguments& arguments) {
        arguments.positional("X.nrun", Tr::tr("The investigation."))
            .option({"accept"}, "FINGERPRINT", Tr::tr("Trust this signer's key from now on."))
            .option({"known"}, {}, Tr::tr("Also fail if any signer's key is not an accepted one."));
    };
    const auto run = [](const Arguments& arguments, Progress& progress) -> int {
        try {
            return runVerify(arguments, progress);
        } catch (const Damaged& damage) {
            printLines({fill(Tr::tr("ALTERED: %1"), damage.what())});
            return Failed;
        }
    };
    return {"verify", Tr::tr("Check who signed an investigation, and that it is unchanged."), declare, run};
}

} // namespace nrun::cli
