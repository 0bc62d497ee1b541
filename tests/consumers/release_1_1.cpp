// A program written against release 1.1. It reaches what that release added in every way that making room
// for a program's own names could break. Never update it.

#include <nqueens/nqueens.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <ranges>
#include <sstream>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

bool works_with_a_using_directive(const nqueens::board& first) {
    using namespace nqueens;
    return to_svg({1, 3, 0, 2}) == to_svg(first) && to_grid(puzzle(1)) == "." &&
           *(solutions(4) | std::views::transform(to_svg)).begin() == to_svg(first);
}

struct exercise {
    nqueens::puzzle problem;
    bool operator==(const exercise&) const = default;
};

}  // namespace

int main() {  // NOLINT(*-exception-escape)
    const nqueens::board first = nqueens::parse_board(".Q..\n...Q\nQ...\n..Q.");
    const nqueens::puzzle corner = nqueens::parse_puzzle("x.\n..");
    std::string (*const draw)(const nqueens::board&) = nqueens::to_svg;
    const auto grid_of = nqueens::to_grid;
    std::ostringstream text;
    text << nqueens::square{1, 2} << corner;
    const nqueens::search_options by_position{
        nqueens::order::automatic, nqueens::stop_after(std::chrono::hours(1)), first, {0, 1}};

    const std::vector<bool> checks{
        draw(first) == to_svg(first),
        to_svg_sheet(nqueens::puzzle(4), {&first, 1}) == nqueens::to_svg(first),
        to_svg_sheet(corner) == nqueens::to_svg_sheet(corner),
        grid_of(corner) == to_grid(std::cref(corner)),
        works_with_a_using_directive(first),
        text.str() == "(1, 2)x.\n..",
        corner == nqueens::puzzle(2, {}, {{0, 0}}),
        corner != nqueens::puzzle(2),
        corner.operator==(std::cref(corner)),
        exercise{corner} == exercise{corner},
        std::unordered_set<nqueens::square>{{0, 1}, {0, 1}}.size() == 1,
        nqueens::solutions(4, by_position).next() == nqueens::board{2, 0, 3, 1},
        (nqueens::solutions(4) | nqueens::lazy_take(1) | nqueens::as_generator).next() == first,
        nqueens::textbook::steps_of(corner).next().has_value(),
    };
    const auto failed = std::find(checks.begin(), checks.end(), false);
    if (failed == checks.end()) return 0;
    std::cerr << "check " << failed - checks.begin() << " failed\n";
    return 1;
}
