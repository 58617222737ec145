#include "app/cli/SignerOptions.h"

#include "core/base/Text.h"

namespace nrun::cli {

void declareSigner(Arguments& arguments)
{
    arguments.option({"name"}, "NAME", Tr::tr("The name to sign under. It is remembered."))
        .option({"key"}, "FILE", Tr::tr("An Ed25519 key in PEM form, instead of your own."));
}

Signatory signatoryOf(const Arguments& arguments)
{
    Keyring keyring = Keyring::load();
    QString name = arguments.has("name") ? arguments.value("name") : keyring.name();
    if (name.trimmed().isEmpty())
        name = qEnvironmentVariable("USER", Tr::tr("unnamed"));
    if (arguments.has("key"))
        return {SigningKey::read(arguments.value("key")), name};
    keyring.setName(name);
    return {keyring.key(), name};
}

} // namespace nrun::cli
