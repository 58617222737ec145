#include "core/base/Files.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace nrun {

std::string readTextFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(fill(Tr::tr("%1: cannot be read: %2."), path, file.errorString()));
    constexpr qint64 limit = 64 << 20;
    QTextStream stream(&file);
    const QString text = file.size() > limit ? QString() : stream.read(limit);
    if (!stream.atEnd())
        throw Error(fill(Tr::tr("%1: is larger than the limit of 64 MiB."), path));
    return text.toStdString();
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(fill(Tr::tr("%1: cannot be written: %2."), path, file.errorString()));
}

void writeFile(const QString& path, std::string_view bytes)
{
    writeFile(path, [&](QIODevice& file) { file.write(bytes.data(), static_cast<qint64>(bytes.size())); });
}

bool isSameFile(const QString& first, const QString& second)
{
    const QString canonical = QFileInfo(first).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(second).canonicalFilePath();
}

} // namespace nrun
