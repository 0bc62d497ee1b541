// A program written against release 1.0, which has its own versions of what later releases added. Each of its
// own must be the one that is called. Never update it.

#if __has_include(<fmt/format.h>)
#define FMT_HEADER_ONLY
#include <fmt/format.h>
#endif

#include <nqueens/nqueens.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iostream>
#include <ranges>
#include <sstream>
#include <string>
#include <vector>

using nqueens::board;
using nqueens::puzzle;
using nqueens::square;

template <class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, const square& /*at*/) {
    return out << "own";
}

template <std::derived_from<std::ios> Stream>
Stream& operator<<(Stream& out, const puzzle& /*problem*/) {
    out << "own";
    return out;
}

template <>
struct std::hash<square> {
    std::size_t operator()(square /*at*/) const { return 7; }
};

bool operator==(const puzzle& a, const puzzle& b) { return a.size() == b.size(); }

std::string to_svg(const board& /*queens*/) { return "own"; }
std::string to_svg_sheet(const puzzle& /*problem*/) { return "own"; }
std::string to_grid(const puzzle& /*problem*/) { return "own"; }

template <std::ranges::input_range Range>
std::string hold(Range&& /*range*/) {
    return "own";
}

#ifdef FMT_VERSION
template <class Char>
struct fmt::formatter<puzzle, Char> : fmt::formatter<int, Char> {
    auto format(const puzzle& problem, fmt::format_context& context) const {
        return fmt::formatter<int, Char>::format(problem.size(), context);
    }
};

namespace nqueens {
int format_as(square at) { return at.row; }
}  // namespace nqueens
#endif

int main() {  // NOLINT(*-exception-escape)
    std::ostringstream text;
    text << puzzle(4) << square{};
    const std::vector<bool> checks{
        text.str() == "ownown",
        std::hash<square>()({}) == 7,
        puzzle(4) == puzzle(4, {{0, 1}}),
        to_svg(board{0}) == "own",
        to_svg_sheet(puzzle(4)) == "own",
        to_grid(puzzle(4)) == "own",
        hold(nqueens::solutions(4)) == "own",
        hold(nqueens::solutions(4) | nqueens::lazy_take(1)) == "own",
#ifdef FMT_VERSION
        fmt::format("{}", puzzle(4)) == "4",
#if FMT_VERSION >= 100000
        fmt::format("{}", square{3, 0}) == "3",
#endif
#endif
    };
    const auto failed = std::find(checks.begin(), checks.end(), false);
    if (failed == checks.end()) return 0;
    std::cerr << "check " << failed - checks.begin() << " failed\n";
    return 1;
}
