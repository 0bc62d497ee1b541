#include <nqueens/limits.hpp>
#include <nqueens/svg.hpp>

#include <gtest/gtest.h>

#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace nqueens::testing {
namespace {

/// The squares on which a shape is drawn, on all the boards. Its path has a line "M x y ..." for each.
std::vector<square> drawn_on(const std::string& svg, const std::string& shape) {
    constexpr int cell = 40;
    std::vector<square> squares;
    std::istringstream lines(svg);
    bool is_in_shape = false;
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('M')) {
            is_in_shape = line.starts_with("<path class=\"nqueens-" + shape + '"');
        } else if (is_in_shape) {
            const int x = std::stoi(line.substr(1));
            const int y = std::stoi(line.substr(line.find(' ')));
            squares.push_back({y / cell, x / cell});
        }
    }
    return squares;
}

TEST(Svg, DrawsEachQueenOnItsSquare) {
    const std::string svg = to_svg({1, 3, 0, 2});
    EXPECT_TRUE(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    EXPECT_EQ(drawn_on(svg, "queen"), (std::vector<square>{{0, 1}, {1, 3}, {2, 0}, {3, 2}}));
    EXPECT_TRUE(drawn_on(to_svg({}), "queen").empty());
}

TEST(Svg, TheTitleCallsOnlyASolutionOne) {
    EXPECT_NE(to_svg({1, 3, 0, 2}).find("<title>1 solution with 4 queens"), std::string::npos);
    EXPECT_NE(to_svg({0, 0}).find("<title>1 board with 2 queens"), std::string::npos);
}

TEST(Svg, DrawsAPuzzleAloneOrUnderItsBoards) {
    const puzzle p{4, {{0, 1}}, {{3, 0}}};
    const std::string alone = to_svg_sheet(p);
    EXPECT_EQ(drawn_on(alone, "queen"), (std::vector<square>{{0, 1}}));
    EXPECT_EQ(drawn_on(alone, "given"), (std::vector<square>{{0, 1}}));
    EXPECT_EQ(drawn_on(alone, "blocked"), (std::vector<square>{{3, 0}}));

    const std::string sheet = to_svg_sheet(p, std::vector<board>(3, {1, 3, 0, 2}));
    EXPECT_EQ(drawn_on(sheet, "given"), std::vector<square>(3, {0, 1}));
    EXPECT_EQ(drawn_on(sheet, "blocked"), std::vector<square>(3, {3, 0}));
    EXPECT_EQ(drawn_on(sheet, "queen").size(), 12U);
}

// Ids and style sheets belong to the whole page, so one picture could change another through them.
TEST(Svg, PicturesCanShareAPage) {
    const puzzle p{4, {{0, 1}}, {{3, 0}}};
    for (const std::string& svg : {to_svg_sheet(p), to_svg_sheet(p, std::vector<board>(2, {1, 3, 0, 2}))}) {
        for (const char* const shared : {"id=", "href=", "url(", "<style"})
            EXPECT_EQ(svg.find(shared), std::string::npos) << shared;
    }
}

TEST(Svg, RefusesABoardTooLargeOrOfAnotherSize) {
    EXPECT_EQ(drawn_on(to_svg(board(std::vector<int>(max_svg_size))), "queen").size(), max_svg_size);
    EXPECT_THROW(static_cast<void>(to_svg(board(std::vector<int>(max_svg_size + 1)))), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(to_svg_sheet(puzzle(4), std::vector<board>{{0}})), std::invalid_argument);
}

TEST(Svg, IgnoresTheProgramsLocale) {
    struct grouped_digits : std::numpunct<char> {
        [[nodiscard]] std::string do_grouping() const override { return "\1"; }
    };
    const std::string plain = to_svg({1, 0});
    const std::locale before = std::locale::global({std::locale::classic(), new grouped_digits});
    EXPECT_EQ(to_svg({1, 0}), plain);
    std::locale::global(before);
}

}  // namespace
}  // namespace nqueens::testing
