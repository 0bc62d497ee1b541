// A range-v3 pipeline, which needs one more header.

#include <nqueens/nqueens.hpp>
#include <nqueens/range_v3.hpp>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/transform.hpp>

#include <iostream>
#include <string>
#include <vector>

int main() {
    const auto drawn =
        nqueens::solutions(8) | ranges::views::filter([](const auto& b) { return b[0] == 3; }) |
        nqueens::lazy_take(2) | ranges::views::transform(nqueens::to_string) | ranges::to<std::vector>();
    for (const std::string& text : drawn) std::cout << text << "\n\n";
}
