#include "core/model/RecordBlock.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <zstd.h>

#include <memory>

namespace nrun {

RecordBlock RecordBlock::pack(std::string_view lines, TrialIndex trialCount)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    static thread_local std::string frame;
    frame.resize(ZSTD_compressBound(lines.size()));
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), lines.data(), lines.size());
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    return {0, trialCount, QByteArray(frame.data(), static_cast<qsizetype>(size))};
}

std::vector<std::string_view> RecordBlock::unpack(std::string& buffer) const
{
    constexpr size_t largest = 512 << 20; // A record at its limit, with every byte escaped.
    constexpr size_t parserPadding = 64;
    const auto damaged = [] { return Error(Tr::tr("A block of stored records is damaged.")); };
    const auto frameSize = static_cast<size_t>(frame.size());
    const auto size = ZSTD_getFrameContentSize(frame.constData(), frameSize);
    if (size > largest)
        throw damaged();
    buffer.resize(size + parserPadding);
    if (ZSTD_decompress(buffer.data(), size, frame.constData(), frameSize) != size)
        throw damaged();

    std::vector<std::string_view> records;
    std::string_view rest(buffer.data(), size);
    for (size_t end = rest.find('\n'); end != std::string_view::npos && records.size() < trialCount;
         end = rest.find('\n')) {
        records.push_back(rest.substr(0, end));
        rest.remove_prefix(end + 1);
    }
    if (records.size() != trialCount || !rest.empty())
        throw damaged();
    return records;
}

} // namespace nrun
