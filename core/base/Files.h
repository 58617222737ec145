#pragma once

#include <QString>

#include <functional>
#include <string>

class QIODevice;

namespace nrun {

/// The text of a small file as UTF-8. Throws Error if it cannot be read or is larger than 64 MiB.
std::string readTextFile(const QString& path);

/// Replaces the file with what `write` produces, or leaves it as it was and throws.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, std::string_view bytes);

/// Whether both paths lead to one existing file.
bool isSameFile(const QString& first, const QString& second);

} // namespace nrun
