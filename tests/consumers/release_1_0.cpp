// A program written against release 1.0, in the ways that an addition could break: functions passed by name,
// options given by position, member types spelled out. It uses every exported function. Never update it.

#include <nqueens/nqueens.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <ranges>
#include <sstream>
#include <unordered_set>
#include <vector>

using namespace nqueens;

namespace {

template <std::invocable<const board&> Function>
auto of_first_board(Function function) {
    return *(solutions(4) | std::views::transform(function)).begin();
}

template <std::invocable<int> Function>
std::ptrdiff_t length_for_four(Function function) {
    return std::ranges::distance(function(4));
}

generator<int> twice(generator<int> numbers) {
    const std::vector<int> kept(1, *numbers.begin());
    co_yield elements_of(numbers);
    co_yield elements_of(kept);
}

generator<int> seven() { co_yield 7; }

}  // namespace

int main() try {  // NOLINT(*-exception-escape)
    const board first{1, 3, 0, 2};
    const auto never = [] { return false; };
    puzzle nauck(8, {{3, 3}}, {{0, 0}});
    nauck.place({4, 1});
    nauck.block({7, 0});
    std::ostringstream text;
    text << first;

    generator<board>::iterator position = solutions(4).begin();
    const generator<board> again = solutions(4, {order::lexicographic, never});
    position = again.begin();
    const lazy_take_view<generator<board>> one = again | lazy_take(1);
    const std::function<std::uint64_t(int)> plain_count = textbook::count;
    const count_options by_position{1, {0, 1}, never, [](double) {}};

    const std::vector<bool> checks{
        of_first_board(to_string) == text.str(),
        of_first_board(to_rows).size() == 4,
        of_first_board(format_as) == text.str(),
        of_first_board(is_solution),
        !of_first_board(find_attack),
        of_first_board(canonical) == first,
        of_first_board(symmetries).size() == 2,
        length_for_four(textbook::attack_grid) == 2,
        length_for_four(textbook::board_scan) == 2,
        length_for_four(textbook::line_flags) == 2,
        length_for_four(textbook::bitmask) == 2,
        length_for_four(textbook::steps) == 34,
        plain_count(8) == 92,
        count(8, by_position) == 92,
        count(nauck, by_position) == 2,
        count_fundamental(8, by_position) == 12,
        first_solution(4, {order::automatic, never}) == first,
        nauck.accepts(first_solution(nauck, {order::any}).value_or(board{})),
        nauck.is_blocked({7, 0}),
        std::ranges::distance(solutions(nauck)) == 2,
        std::ranges::distance(fundamental_solutions(8, {order::any, never})) == 12,
        is_solution(*random_solutions(8, 1, never).begin()),
        nauck.accepts(*random_solutions(nauck, 1).begin()),
        std::unordered_set<board>{first, *position}.size() == 1,
        *one.begin() == first,
        std::ranges::distance(twice(seven())) == 2,
    };
    const auto failed = std::find(checks.begin(), checks.end(), false);
    if (failed == checks.end()) return 0;
    std::cerr << "check " << failed - checks.begin() << " failed\n";
    return 1;
} catch (const search_stopped&) {
    return 1;
}
