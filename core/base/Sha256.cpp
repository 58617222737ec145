#include "core/base/Sha256.h"

#include <openssl/evp.h>

#include <charconv>
#include <cstring>
#include <stdexcept>

namespace nrun {

std::optional<Digest> Digest::fromHex(std::string_view hex)
{
    Digest digest;
    if (hex.size() != 2 * digest.bytes.size())
        return {};
    for (size_t i = 0; i < digest.bytes.size(); ++i) {
        const char* pair = &hex[2 * i];
        if (std::from_chars(pair, pair + 2, digest.bytes[i], 16).ptr != pair + 2)
            return {};
    }
    return digest;
}

std::string Digest::hex(size_t digits) const
{
    std::string text(digits, '0');
    for (size_t i = 0; i < digits; ++i)
        text[i] = "0123456789abcdef"[i % 2 == 0 ? bytes[i / 2] >> 4 : bytes[i / 2] & 15];
    return text;
}

uint64_t Digest::key() const
{
    uint64_t value = 0;
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    // Fetched once: the look-up costs more than hashing a short output.
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (!m_context || EVP_DigestInit_ex2(m_context.get(), algorithm, nullptr) != 1)
        throw std::runtime_error("OpenSSL offers no SHA-256");
}

Sha256& Sha256::add(std::string_view bytes)
{
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
    return *this;
}

Digest Sha256::finish()
{
    Digest digest;
    EVP_DigestFinal_ex(m_context.get(), digest.bytes.data(), nullptr);
    EVP_DigestInit_ex2(m_context.get(), nullptr, nullptr);
    return digest;
}

Digest sha256(std::string_view bytes)
{
    static thread_local Sha256 hasher;
    return hasher.add(bytes).finish();
}

} // namespace nrun
