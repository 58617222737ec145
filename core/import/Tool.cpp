#include "core/import/Tool.h"

#include "core/base/Text.h"
#include "core/import/JsonText.h"
#include "core/import/Limits.h"

#include <utility>

namespace nrun {

#define NRUN_TOOL(Name) std::unique_ptr<Tool> recognise##Name(Glance& glance);
#include "ToolList.inc"
#undef NRUN_TOOL

std::unique_ptr<Tool> recogniseTool(Glance& glance)
{
    for (const auto recognise : {
#define NRUN_TOOL(Name) recognise##Name,
#include "ToolList.inc"
         }) {
        if (std::unique_ptr<Tool> tool = recognise(glance))
            return tool;
    }
    return nullptr;
}

void noteScorers(Source& source, const std::string& used, const std::vector<std::string>& all)
{
    QStringList others;
    for (const std::string& name : all) {
        if (name != used)
            others << oneLine(toText(name), 60);
    }
    if (!used.empty() && std::cmp_equal(others.size(), all.size()))
        throw FileFault(fill(Tr::tr("it has no scorer “%1”. Its scorers are: %2."), used,
                             others.empty() ? Tr::tr("none") : listSome(others, 20)),
                        Need::Option);
    source.scorers = all;
    if (!used.empty())
        source.notes << (others.empty() ? fill(Tr::tr("Scorer: %1."), used)
                                        : fill(Tr::tr("Scorer: %1. Choose another with --scorer: %2."), used,
                                               listSome(others, 20)));
}

void TrialWriter::keep(std::string_view name, std::string_view json)
{
    m_json.append(m_json.empty() ? "{\"" : ",\"").append(name).append("\":").append(json);
}

void TrialWriter::setJson(Field field, std::string_view json, std::string_view origin)
{
    if (std::exchange(m_isSet[field], true))
        return;
    keep(fieldNames[field], json);
    if (std::ranges::count(m_origins[field], origin) == 0)
        m_origins[field].emplace_back(origin);
}

void TrialWriter::setText(Field field, std::optional<std::string_view> text, std::string_view origin)
{
    if (text && !m_isSet[field]) {
        setJson(field, {}, origin);
        appendJsonString(m_json, *text);
    }
}

void TrialWriter::setNumber(Field field, std::optional<double> number, std::string_view origin)
{
    if (number && std::isfinite(*number))
        setJson(field, numberText(*number), origin);
}

void TrialWriter::setFlag(Field field, std::optional<bool> flag, std::string_view origin)
{
    if (flag)
        setJson(field, *flag ? "true" : "false", origin);
}

void TrialWriter::set(Field field, JsonNode value, std::string_view origin)
{
    if (value.hasValue() && !m_isSet[field])
        setJson(field, value.json(), origin);
}

void TrialWriter::setSettings(JsonNode settings, std::string_view origin)
{
    static constexpr std::array<std::pair<std::string_view, Field>, 12> names{
        {{"seed", Field::Seed},
         {"random_seed", Field::Seed},
         {"temperature", Field::Temperature},
         {"top_p", Field::TopP},
         {"topP", Field::TopP},
         {"top_k", Field::TopK},
         {"min_p", Field::MinP},
         {"max_tokens", Field::MaxTokens},
         {"max_completion_tokens", Field::MaxTokens},
         {"max_output_tokens", Field::MaxTokens},
         {"max_gen_toks", Field::MaxTokens},
         {"maxTokens", Field::MaxTokens}}};
    for (const auto& [key, value] : settings.members()) {
        // Only numbers: a template that was never expanded is no seed.
        if (const auto* known = std::ranges::find(names, key, &std::pair<std::string_view, Field>::first);
            known != names.end() && value.number())
            set(known->second, value, origin);
    }
}

void TrialWriter::finishTrial()
{
    setJson(Field::Error, "null", {}); // So that even a record with no answer counts as a trial.
    m_sink(m_json);
    m_json.clear();
    m_isSet = {};
}

Origins TrialWriter::origins() const
{
    Origins all;
    for (const Field field : fieldNames.values()) {
        for (const std::string& origin : m_origins[field]) {
            if (!origin.empty())
                all.emplace(field, origin);
        }
    }
    return all;
}

} // namespace nrun
