#pragma once

#include <QString>

#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace nrun {

/// A connection to a file that may come from anyone. Failures throw Error, or Damaged for a corrupt file.
class Database {
public:
    /// The file must exist. Opening does not write, unless a crash left a journal to roll back.
    explicit Database(const QString& path);

    void run(const std::string& sql);
    /// The first column of the first row.
    int64_t number(const std::string& sql);
    QString path() const;
    sqlite3* handle() const { return m_handle.get(); }
    /// Throws unless the code is one of success.
    void check(int code) const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// A prepared statement. Parameters count from 1 and columns from 0, as in SQLite.
class Statement {
public:
    Statement(Database& database, const std::string& sql);

    void bind(int position, int64_t value);
    void bindNumber(int position, std::optional<double> value);
    /// The bytes must outlive the next step.
    void bindText(int position, std::optional<std::string_view> text);
    void bindBlob(int position, std::optional<std::string_view> bytes);
    void bindNull(int position);

    /// Moves to the next row; false at the end.
    bool next();
    /// Runs a statement that returns nothing, and makes it ready to run again.
    void run();

    /// A whole number from 0 to `most`, or none for NULL. Anything else throws Damaged, as do the others.
    std::optional<int64_t> integer(int column, int64_t most) const;
    std::optional<double> number(int column) const;
    std::optional<std::string_view> text(int column) const;
    std::optional<std::string_view> blob(int column) const;

private:
    [[noreturn]] void refuse(int column) const;

    Database& m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

} // namespace nrun
