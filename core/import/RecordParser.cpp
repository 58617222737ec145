// The only file that includes simdjson.
#include "core/import/RecordParser.h"

#include "core/base/Text.h"
#include "core/import/JsonText.h"
#include "core/import/Limits.h"
#include "core/model/FieldPath.h"

#include <simdjson.h>

#include <charconv>

namespace nrun {
namespace {

using simdjson::dom::element;
using simdjson::dom::element_type;

static_assert(jsonPadding >= simdjson::SIMDJSON_PADDING);

template <class Integer>
Value integerValue(Integer number, std::string& scratch)
{
    constexpr size_t mostDigits = 20;
    if (scratch.size() < mostDigits)
        scratch.resize(mostDigits);
    const char* end = std::to_chars(scratch.data(), scratch.data() + mostDigits, number).ptr;
    return {Value::Kind::Integer, {scratch.data(), end}, static_cast<double>(number)};
}

Value valueOf(element item, std::string& scratch)
{
    switch (item.type()) {
    case element_type::STRING:
        return {Value::Kind::Text, item.get_string().value_unsafe()};
    case element_type::INT64:
        return integerValue(item.get_int64().value_unsafe(), scratch);
    case element_type::UINT64:
        return integerValue(item.get_uint64().value_unsafe(), scratch);
    case element_type::DOUBLE:
        return {Value::Kind::Real, {}, item.get_double().value_unsafe()};
    case element_type::BOOL:
        return {Value::Kind::Composite, item.get_bool().value_unsafe() ? "true" : "false"};
    case element_type::NULL_VALUE:
        return {Value::Kind::Null};
    default:
        scratch = simdjson::to_string(item);
        return {Value::Kind::Composite, scratch};
    }
}

std::optional<element> memberOf(element item, const std::string& name)
{
    simdjson::dom::object object;
    if (item.get(object) != simdjson::SUCCESS)
        return {};
    if (element exact; object.at_key(name).get(exact) == simdjson::SUCCESS)
        return exact;
    const std::string folded = foldName(name);
    for (const auto& [key, value] : object) {
        if (foldName(key) == folded)
            return value;
    }
    return {};
}

} // namespace

struct RecordParser::Simd {
    simdjson::dom::parser parser;
    simdjson::dom::parser innerParser; // for strings that hold JSON
    element record;
    PerField<std::string> scratch;
    std::vector<std::pair<Field, std::vector<FieldPath>>> mapped;

    std::optional<element> follow(const FieldPath& path)
    {
        // A table's column may itself be named "response.text".
        std::optional<element> item;
        if (element whole; record.at_key(path.text).get(whole) == simdjson::SUCCESS)
            return whole;
        if (!path.steps.empty())
            item = record;
        for (auto step = path.steps.begin(); item && step != path.steps.end(); ++step) {
            element inner = *item;
            if (std::string_view text; inner.get(text) == simdjson::SUCCESS &&
                                       innerParser.parse(mendJson(text)).get(inner) != simdjson::SUCCESS) {
                return {};
            }
            if (const auto* key = std::get_if<std::string>(&*step))
                item = memberOf(inner, *key);
            else if (element at; inner.at(std::get<size_t>(*step)).get(at) == simdjson::SUCCESS)
                item = at;
            else
                return {};
        }
        return item;
    }
};

RecordParser::RecordParser(const ReadOptions& options) : m_simd(std::make_unique<Simd>()), m_picker(options)
{
    if (m_simd->parser.allocate(4096, maxJsonDepth + 1) != simdjson::SUCCESS)
        throw std::bad_alloc();
    for (const auto& [field, paths] : options.mapped) {
        if (!options.constants.contains(field))
            m_simd->mapped.emplace_back(field, std::vector<FieldPath>(paths.begin(), paths.end()));
    }
}

RecordParser::~RecordParser() = default;

RecordParser::Status RecordParser::parse(std::string_view json)
{
    const auto attempt = [&](std::string_view text) {
        m_json = text;
        return m_simd->parser.parse(text.data(), text.size(), false).get(m_simd->record);
    };
    simdjson::error_code error = attempt(json);
    const bool needsMending = error != simdjson::SUCCESS;
    if (error == simdjson::DEPTH_ERROR || (needsMending && !isShallowJson(json)))
        throw FileFault::nestedTooDeep();
    if (needsMending) {
        // A line that was torn inside a character is only a bad line; a whole one tells of another encoding.
        const bool foreign = !isUtf8(json);
        m_mended = mendJson(foreign ? toText(json).toStdString() : json);
        m_mended.reserve(m_mended.size() + jsonPadding);
        error = attempt(m_mended);
        if (error == simdjson::SUCCESS && foreign)
            throw FileFault::notUtf8();
    }
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error != simdjson::SUCCESS)
        return Status::NotJson;
    simdjson::dom::object object;
    if (m_simd->record.get(object) != simdjson::SUCCESS)
        return Status::NotAnObject;

    m_picker.beginRecord();
    size_t position = 0;
    for (const auto& [key, item] : object) {
        if (const auto field = m_picker.offer(position++, key))
            m_picker.values()[*field] = valueOf(item, m_simd->scratch[*field]);
    }
    m_picker.endRecord();
    fillMapped();
    return needsMending ? Status::Mended : Status::Read;
}

void RecordParser::fillMapped()
{
    std::string part;
    std::string digits;
    for (const auto& [field, paths] : m_simd->mapped) {
        Value& result = m_picker.values()[field];
        std::string& joined = m_simd->scratch[field];
        joined.clear();
        for (const FieldPath& path : paths) {
            joined += &path == paths.data() ? "" : "/";
            const auto item = m_simd->follow(path);
            if (!item)
                continue;
            m_pathsFound.insert(path.text);
            const Value value = valueOf(*item, part);
            joined += value.asText(digits);
            if (!result.hasValue())
                result = value;
        }
        if (paths.size() > 1 && result.hasValue())
            result.kind = Value::Kind::Text;
        result.text = result.kind == Value::Kind::Real ? std::string_view() : joined;
    }
}

bool isUtf8(std::string_view bytes)
{
    return simdjson::validate_utf8(bytes.data(), bytes.size());
}

void appendMinified(std::string& text, std::string_view json)
{
    const size_t start = text.size();
    size_t length = 0;
    text.resize(start + json.size() + jsonPadding);
    if (simdjson::minify(json.data(), json.size(), &text[start], length) != simdjson::SUCCESS)
        throw std::logic_error("a record that parsed could not be minified");
    text.resize(start + length);
}

} // namespace nrun
