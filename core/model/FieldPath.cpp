#include "core/model/FieldPath.h"

#include <charconv>

namespace nrun {

FieldPath::FieldPath(std::string_view path) : text(path)
{
    while (!path.empty()) {
        if (path.front() != '[') {
            const std::string_view key = path.substr(0, path.find_first_of(".["));
            steps.emplace_back(std::string(key));
            path.remove_prefix(key.size());
        } else {
            size_t index = 0;
            const char* const end = path.data() + path.size();
            const auto [after, error] = std::from_chars(path.data() + 1, end, index);
            if (error != std::errc() || after == end || *after != ']') {
                steps.clear();
                return;
            }
            steps.emplace_back(index);
            path = {after + 1, end};
        }
        path.remove_prefix(path.starts_with('.') ? 1 : 0);
    }
}

} // namespace nrun
