#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace nrun {

/// A SHA-256 value. All zero bytes stand for "none".
struct Digest {
    std::array<unsigned char, 32> bytes{};

    /// The digest that 64 hexadecimal digits spell, if they do.
    static std::optional<Digest> fromHex(std::string_view hex);
    /// The first `digits` hexadecimal digits.
    std::string hex(size_t digits = 64) const;
    /// The first eight bytes: enough to tell apart the outputs of any file that fits in memory.
    uint64_t key() const;
    std::string_view view() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
    bool isNone() const { return *this == Digest{}; }
    auto operator<=>(const Digest&) const = default;
};

/// Hashes bytes that come in pieces.
class Sha256 {
public:
    Sha256();
    Sha256& add(std::string_view bytes);
    /// Returns the digest, and starts afresh.
    Digest finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

/// The SHA-256 of the bytes.
Digest sha256(std::string_view bytes);

} // namespace nrun
