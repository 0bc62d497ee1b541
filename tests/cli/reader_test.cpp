#include "read/reader.hpp"

#include <nqueens/text.hpp>

#include "chess_square.hpp"
#include "cli/text_source.hpp"
#include "failure.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <string>
#include <utility>

namespace nqueens::testing {
namespace {

using namespace std::string_literals;

/// "4 Q0,1 #2,2": the size, then the sorted queens and blocked squares.
std::string summary(int n, std::span<const square> queens, std::span<const square> blocked) {
    std::string text = std::to_string(n);
    for (const auto& [mark, squares] : {std::pair{" Q", queens}, std::pair{" #", blocked}}) {
        for (const square at : sorted(squares))
            text += mark + std::to_string(at.row) + ',' + std::to_string(at.column);
    }
    return text;
}

std::string puzzle_in(std::string_view text, std::size_t chunk = SIZE_MAX) {
    try {
        cli::text_input input = input_of(text, chunk);
        const puzzle p = cli::read_puzzle(input);
        return summary(p.size(), p.queens(), p.blocked());
    } catch (const cli::failure& error) {
        return error.what();
    }
}

std::string boards_in(std::string_view text) {
    std::string found;
    try {
        cli::text_input input = input_of(text);
        cli::read_boards(input, [&](const cli::layout& each) {
            found += summary(each.size, each.queens, each.blocked) + ';';
        });
    } catch (const cli::failure& error) {
        found += error.what();
    }
    return found;
}

TEST(Reader, ReadsEverySpellingOfAPuzzle) {
    for (const char* text : {
             ".Q..\n....\n..#.\n....",
             "_ q _ _\n_ _ _ _\n_ _ X _\n_ _ _ _\n",
             "-♛--\n----\n--*-\n----\n",
             "\t.♕\uFE0F..\t\n\t\n\t....\n\t..x.\n\t....\n",
             ",Q,,\n,,,\n,,x,\n,,,\n",
             ",,,\nMy puzzle,,,\n,Q,,\n,,,\n,,x,\n,,,\n,,,\n",
             "\tQ\t\t\n\t\t\t\n\t\tx\t\n\t\t\t\n",
             "sep=;\n\".\";\"Q\";\"\";\"\"\n;;;\n; ; # ;\n;;;\n",
             ",,,,\n,.,Q,.,.\n,.,.,.,.\n,.,.,x,.\n,.,.,.,.\n",
             "Puzzle 7 (easy)\n4 x 4\n\n.Q..\n\n....\n\n..#.\n\n....\n\n",
             "n = 4\n.Q..\n....\n..#.\n....\n",
             "# a comment\n4\n.Q..\n....\n..#.\n....\n",
             "language ESSENCE' 1.0\n$ one\nletting n = 4\nletting init be [[0, 1]]\nblocks = [[3,3],]",
             "/*\n * A comment\n *\n */\nn = 4; init = [[0, 1]]; blocks = [[3, 3]];",
             "A,B,C,D\n,Q,,\n,,,\n,,x,\n,,,\n",
             "--- Quiz #3 ---\nパズル\nBoard size: 4\n.Q..\n....\n..#.\n....\n",
             ",,,,,,,\n,,,,,,,\n,,.,Q,.,.,,\n,,.,.,.,.,,\n,,.,.,x,.,,\n,,.,.,.,.,,\n,,,,,,,\n,,,,,,,\n",
             "% two\nblocks = [| 3, 3 |]; /* three\n */ init = [[0,1,],\n];n=4;",
             R"({"blocks": [[2, 2]], "n": 4.0, "queens": [[0, 1]]})",
             "[\n \".Q..\", \"....\",\n \"..x.\", \"....\"]",
             R"([[".Q..", "....", "..#.", "...."]])",
             R"([".\u265b..", "....", "..#.", "...."])",
             "['.', 'Q', '.', '.']\n['.', '.', '.', '.']\n['.', '.', 'x', '.']\n['.', '.', '.', '.']\n",
             "Ex. 1\n----\n.Q..\n....\n..#.\n....\n----\n% The end\n",
             "Given: b4\n.Q..\n....\n..#.\n....\n",
             "Puzzle 1 2 3\nSolution: 1 3 0 2\nSolution: [1, 3, 0, 2]\n.Q..\n....\n..#.\n....\n",
             "Hint: a2\n.Q..\n....\n..#.\n....\n",
             "Queens puzzle C1\nQueen at B4\nBlock c2\nDate: 30 12 2026\n.Q..\n....\n..#.\n....\n",
             ".Q.. % one\n// two\n.... $ three\n/* four\n*/\n..#.\n....\n$ five",
             "n = 4 (easy)\n[1]\n.Q..\n....\n..#.\n....\n",
             "★★☆\nPuzzle of the week\nn = 4  # the size\ninit = [[0, 1]]\nblocks = [[3, 3]]",
             "% one\n{\n% two\n\"n\": \"4\", // three\n\"queens\": [[0, 1]], \"blocks\": [[2, 2],],}",
             "★★☆\n★ ★ ☆\n.Q..\n....\n..#.\n....\n",
             "puzzles/4q\n4q/easy\n3-1\n.Q..\n....\n..#.\n....\n",
             "!!!\nQ1\n.Q..\n....\n..#.\n....\n",
             "$$[1, 3, 0, 2]$$\nn = 4; init = [[0, 1]]; blocks = [[3, 3]];",
             "Q&A\n.Q..\n....\n..#.\n....\n",
             "Q/A\n.Q..\n....\n..#.\n....\n",
             "Why not a1, d4 or c3?\n.Q..\n....\n..#.\n....\n",
             "L\xF6sung, caf\xE9\n.Q..\n....\n..#.\n....\n",
             "4 | |Q| | |\n3 | | | | |\n2 | | |x| |\n1 | | | | |\n",
             "| |Q| | |\n| | | | |\n| | |x| |\n| | | | |\n",
             "  a b c d\n4 . Q . . 4\n3 . . . . 3\n2 . . x . 2\n1 . . . . 1\n  a b c d\n",
             "```\nn = 4;\ninit = array2d(1..1, 1..2, [0, 1]);\nblocks = [|3, 3|];\n```\n",
             "{'n': 4, 'queens': [(0, 1)], 'blocks': [(2, 2)]}",
         }) {
        EXPECT_EQ(puzzle_in(text), "4 Q0,1 #2,2") << text;
    }
    EXPECT_EQ(puzzle_in("1q2/4/4/3Q w KQkq - 0 1"), "4 Q0,1 Q3,3");
    EXPECT_EQ(puzzle_in("1q2/4/4/4 b - - c9 \"1/2-1/2\"; id \"a/b\";"), "4 Q0,1");
    EXPECT_EQ(puzzle_in("0 0 0\n0 0 1\n0 0 0\n"), "3 Q1,2");
    EXPECT_EQ(puzzle_in("n = 3 numdiags = 2 diags = [[1, 1], [3, 0]]"), "3 #0,1 #1,0 #2,1");
    EXPECT_EQ(puzzle_in("1 3 0 2\n"), "4 Q0,1 Q1,3 Q2,0 Q3,2");
    EXPECT_EQ(puzzle_in("a2,b4,c1,d3\n,,,\n,,,\n"), "4 Q0,1 Q1,3 Q2,0 Q3,2");
    EXPECT_EQ(puzzle_in("1000\n"), "1000");
    EXPECT_EQ(puzzle_in("0\n"), "1 Q0,0");
    EXPECT_EQ(puzzle_in("n = 0\n"), "0");
    EXPECT_EQ(puzzle_in("10/10/10/10/10/10/10/10/10/9Q"), "10 Q9,9");
    for (const char* text : {"3", "\nn = 3;\n", "n=3; init=[]; blocks=[||];", ",,\n,,\n,,", "3\n,,\n,,\n,,",
                             "sep=,\n,,\n,,\n,,", "Sheet A4, solver v2\n...\n...\n...", "% not b2\nn = 3;",
                             "{\"n\":3}", "★★☆\n,,\n,,\n,,", "v1.2\n___\n___\n___"}) {
        EXPECT_EQ(puzzle_in(text), "3") << text;
    }
}

TEST(Reader, NamesTheLineAndTheCauseOfBadInput) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "file:1: the input is empty"},
        {" \n\n", "file:1: the input is empty"},
        {"Q..\n..\n...\n", "file:2: ragged rows: this one has 2 cells, but the first has 3"},
        {"Q..\n.z.\n...\n", "file:2: unknown character \"z\""},
        {"Q.z\n...\n...\n", "file:1: unknown character \"z\""},
        {",,\n,K,\n,,\n", "file:2: unknown character \"K\""},
        {"Q..\n.\x1b.\n...\n", R"(file:2: unknown character "\x1b")"},
        {"Q..\n.\0.\n...\n"s, R"(file:2: unknown character "\x00")"},
        {"Q..\n.\0\0\n"s, "file:2: this is not text"},
        {std::string(20'000, '\x80'), "file:1: this is not text"},
        {"Q..\n...\n", "file:1: this grid has 2 rows of 3 cells"},
        {"Q.\n..\n..\n", "file:1: this grid has 3 rows of 2 cells"},
        {",,\n,Q,\n,,\n,,\n", "file:1: this grid has 4 rows of 3 cells"},
        {"Q,..\n.,.\n", "file:1: the cell \"..\" holds more than one mark"},
        {"5\nQ.\n..\n", "file:2: this board has size 2, but line 1 gives the size as 5"},
        {"2x3\nQ.\n..\n", "file:1: \"2x3\" is not the size of a square board"},
        {"5x5 board\nQ.\n..\n", "file:2: this board has size 2, but line 1"},
        {"SIZE 5\nQ.\n..\n", "file:2: this board has size 2, but line 1"},
        {".Qo\n...\n...\n...\n", "file:1: unknown character \"o\""},
        {"1 1 1\nQ.\n..\n", "file:2: ragged rows"},
        {"1Q/2\nQ.\n..\n", "file:2: a second puzzle"},
        {"n = 2\ninit = [[0,0]]\n..\n..\n", "file:3: there are both parameters and a board"},
        {",,,\n,Q,.,.\n,.,,.\n,.,.,.\n", "file:1: this grid has 4 rows of 4 cells, but its empty edges"},
        {"Q.\n..\n\n.Q\n..\n", "file:4: a second puzzle starts here"},
        {"b4 c1", "file:1: this list is no whole board"},
        {"8 2 0 0 0 3 0 0 0", "file:1: this list is no whole board"},
        {"05726314", "file:1: \"05726314\" is no size"},
        {"n = 4\ninit = [[0, 1]]\nn = 4\nblocks = [[1, 1]]", "file:3: \"n = 4\" and \"n = 4\" are two sizes"},
        {"{\"n\": 4, \"queens\": [[0, 1]]}\n{\"n\": 4}", "file:2: a second puzzle"},
        {R"({"n": 4 "queens": [[0 1]]})", "file:1: this is not JSON"},
        {"{\"n\": 4,\n\"queens\": [[0, 1]", "file:2: the file ends in the middle"},
        {"n = 4 init = [[0, 1; int(1..2)]]", "file:1: an index domain"},
        {"[FEN \"1Q2/4/4/4 w\"]", "file:1: \"[FEN \"1Q2/4/4/4 w\"]\" may be a board"},
        {"□■□□\n□□□□\n□□□□\n□□□□\nn = 4", "file:1: unknown character \"□\""},
        {"Queens at b4, c1.\n....\n....\n....\n....\n", "file:1: \"Queens at b4, c1."},
        {"Given: b4 and c1\n....\n....\n....\n....\n", "file:1: \"Given: b4 and c1"},
        {"Given: b4\n....\n....\n....\n....\n", "file:1: \"Given: b4"},
        {"Queens (0,1) (3,2)\n....\n....\n....\n....\n", "file:1: \"Queens (0,1)"},
        {"Queens: [[0, 1], [3, 2]]\n....\n....\n....\n....\n", "file:1: \"Queens: [[0"},
        {"   \n Q \n   \n", "file:2: spaces are not squares"},
        {"x x\n   \n x \n", "file:3: spaces are not squares"},
        {"8\nqueen(4,4).\n", "file:2: \"queen(4,4).\" is not understood"},
        {"Queen at b4\n....\n....\n....\n....\n", "file:1: \"Queen at b4\" names a square"},
        {"q = [2, _, _, _];", "file:1: this list mixes numbers with other text"},
        {"1 3 0 2 (0.1 s)", "file:1: there is no puzzle"},
        {". 1 .\n. . 1\n1 . .\n", "file:1: unknown character \"1\""},
        {"Just words\n", "file:1: there is no puzzle in the input"},
        {"n = 4\nseed = 1", "file:2: unknown parameter \"seed\""},
        {"n = 4 numdiags = 2 diags = [[0, 1]]", "file:1: numdiags is 2, but diags has 1 pair"},
        {"n = 4 diags = [[7, 1]]", "file:1: [7, 1] is no diagonal"},
        {"n = 4 diags = [[1, 2]]", "file:1: [1, 2] is no diagonal"},
        {"n = 9000000 diags = [[8999999, 0], [8999999, 1], [9000000, 1]]", "file:1: too large"},
        {"n = 4; init = array2d(1..2, 1..2, [0, 1]);", "file:1: array2d promises 2 rows, but has 1"},
        {"n = 4; init = array2d(1..1, 1..2, [0, 1, 2]);", "file:1: \"2\" is in no whole row"},
        {"Q..\n.\xE9.\n...\n", "file:2: unknown character \"\uFFFD\""},
        {"Q..\n.\u202E.\n...\n", R"(file:2: unknown character "\xe2\x80\xae")"},
        {"K1/2", "file:1: \"K\" is no queen"},
        {"?3/1Q2/4/4", "file:1: \"?\" is no queen"},
        {"Q2/2", "file:1: rank 2 is too long for a position of 2 ranks"},
        {"99999999999Q/2", "file:1: rank 2 is too long"},
        {"2/2 2/2", "file:1: expected w, b or the end"},
        {"2/2 w 2/2", "file:1: there is a second position"},
        {"n = 4\nletting blokcs = [[1, 0]]", "file:2: unknown parameter \"blokcs\""},
        {"n = 4\nn = 5", "file:2: \"n = 4\" and \"n = 5\" are two sizes"},
        {"init = []", "file:1: the size, n, is missing"},
        {"n = 4.5", "file:1: n must be a whole number"},
        {"n = 10000001", "file:1: size 10000001 is outside the limits"},
        {"n = 4\nblocks = [[1,1],\n[0,1]]",
         "file:3: the square [0, 1] is off a board of size 4 (blocks counts from 1)"},
        {"init = [[0,4]]\nn = 4", "file:1: the square [0, 4] is off a board of size 4"},
        {"n = 4 init = [[1,2,3]]", "file:1: init must be a list of pairs"},
        {"n = 4 init = [[1,2]", "file:1: the file ends in the middle"},
        {"n = 4 /* open\n", "file:1: this comment is never closed"},
        {"language X n = 4", "file:1: there is no puzzle"},
        {"{\"n\": 4,\n \"blocked\": []}", "file:2: unknown parameter \"blocked\""},
        {R"({"n": 4, "blocks": [], "blocks": []})", "file:1: \"blocks\" is given twice"},
        {"n = 4 init = [[0, 1]] init = []", "file:1: init is given twice"},
        {R"({"n": null})", "file:1: n must be a whole number"},
        {R"({"n": true})", "file:1: n must be a whole number"},
        {R"({"n": 4.5})", "file:1: n must be a whole number"},
        {R"({"n": [4]})", "file:1: n must be a whole number"},
        {R"({"n": 4, "queens": [1, 2]})", "file:1: queens must be a list of pairs"},
        {R"({"n": 4, "queens": {"a": 1}})", "file:1: \"queens\" holds an object"},
        {R"({"n": 4, "queens": [[4, 0]]})", "file:1: the square [4, 0] is off a board of size 4"},
        {"{}", "file:1: the size, n, is missing"},
        {"{\"n\": 4}\n x", "file:2: spaces are not squares"},
        {"{\"n\": 4}\0{"s, R"(file:1: "\x00" is not understood)"},
        {R"(["Q.", "..", ".."])", "file:1: this grid has 3 rows"},
        {R"(["Q.", 1])", "file:1: this list mixes numbers"},
        {std::string(100'000, '['), "file:1: lists are nested too deeply"},
        {"\xFF\xFEQ\0.\0\x00\xDC\n\0"s, "file:1: unknown character \"\uFFFD\""},
    };
    for (const auto& [text, message] : cases) EXPECT_EQ(puzzle_in(text).substr(0, message.size()), message);
}

TEST(Reader, StreamsBoardsInEveryForm) {
    for (const char* text : {
             ".Q\nQ.\n\nQ.\n.Q\n",
             "Board 1\n.Q\nQ.\nBoard 2\nQ.\n.Q\n",
             "1 0\n0 1\n",
             "[1, 0],\n\n(1; 2)\n",
             "2,1\n{0,1}",
             "1Q/Q1\nQ1/1Q b - - 0 1\n",
             "a1,b2\nB1 A2\n",
             R"([[".Q","Q."],["Q.",".Q"]])",
             "[[1, 0], [1, 2]]",
             "[1, 0] [0, 1]",
             "(2, 1)(1, 2)",
         }) {
        EXPECT_EQ(boards_in(text), "2 Q0,1 Q1,0;2 Q0,0 Q1,1;") << text;
    }
}

TEST(Reader, NamesTheBrokenBoardAmongGoodOnes) {
    for (const char* pairs : {"0 1\n1 3\n2 0\n3 2\n", "[(0, 1),\n(1, 3), (2, 0), (3, 2)]"})
        EXPECT_TRUE(
            boards_in(pairs).ends_with("In place of pairs of row and column, list each row's column"));
    EXPECT_TRUE(boards_in("0\n0 x\n").starts_with("1 Q0,0;file:2: \"0 x\" may be a board"));
    EXPECT_EQ(boards_in("a1\na0\n"), "1 Q0,0;file:2: \"a0\" is not a chess square, from a1 to z26");
    EXPECT_NE(boards_in("1302\n").find("separate them with spaces"), std::string::npos);
    EXPECT_NE(boards_in(",0,1,2,3\n0,1,3,0,2\n").find("a header and an index"), std::string::npos);
    EXPECT_EQ(boards_in("Q..\n...\n\nQ..\n...\n...\n"),
              "file:1: this grid has 5 rows of 3 cells, but a board must be square");

    EXPECT_TRUE(boards_in("Q\n\n.O.\n..O\nO..\n\nQ\n").starts_with("1 Q0,0;file:3: unknown character"));
}

TEST(Reader, ReadsWhatProgramsPrint) {
    for (const char* text : {
             "0 1 0 0 \n0 0 0 1 \n1 0 0 0 \n0 0 1 0 \n",
             "0100\n0001\n1000\n0010\n",
             "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\nTrue\n",
             "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
             "[[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]]",
             "q = array2d(1..4, 1..4, [0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]);",
             ("q = \n[| false, true, false, false\n | false, false, false, true\n"
              " | true, false, false, false\n | false, false, true, false\n |];\n----------\n"),
             "q = array1d(1..4, [2, 4, 1, 3]);\n% time elapsed: 0.1 s\n==========\n",
             "{\n  \"q\" : [2, 4, 1, 3]\n}\n----------\n",
             "q[] = {1, 3, 0, 2}",
             "array([1, 3, 0, 2])",
             "array([1, 3, 0, 2], dtype=int32)",
             "np.array([1, 3, 0, 2], dtype=np.uint8)",
             "[array([1, 3, 0, 2], dtype='int8')]",
             "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
             "(np.int32(1), np.int32(3), np.int32(0), np.int32(2))",
             "**[2, 4, 1, 3]**",
             "- **Solution 1:** `[2, 4, 1, 3]`.",
             "> _2 4 1 3_",
             "`a2 b4 c1 d3`",
             "$$ [2, 4, 1, 3] $$",
             "$(2, 4, 1, 3)$",
             "$ [2, 4, 1, 3] $",
             "$Id: q.txt 12 2020 $\n$ ./queens 4\n% 0 1 2 3\n[1, 3, 0, 2] % [0, 1, 2, 3]",
             "[INFO] Found 1 solution(s) in (0.1 s): [1, 3, 0, 2] is good :(\n0.25 s\nExported 30 12 2026",
             "[1]\n.Q..\n...Q\nQ...\n..Q.\n",
             ("★★★☆☆\n  1 2 3 4\n+-------+\n|.|Q|.|.|\n|.|.|.|Q|\n"
              "|Q|.|.|.|\n|.|.|Q|.|\n+-------+\n  1 2 3 4\n"),
             "Solution: 1 3 0 2\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
             "n = 4; q = [2, 4, 1, 3];",
             R"({"n": 4, "queens": [1, 3, 0, 2]})",
             R"({"solutions": [[1, 3, 0, 2]], "n": 4})",
             "1,\"1 3 0 2\"",
             "The answer is $q = [2,\\,4,\\,1,\\,3]$",
             "\\[\n\\boxed{\\left[2, 4, 1, 3\\right]}\n\\]",
             "\\(\\{2, 4, 1, 3\\}\\)",
             ",1,3,0,2,,",
             "1\t\t3\t\t0\t\t2",
             "Output: [['.Q..', '...Q', 'Q...', '..Q.']]",
             "[.Q.., ...Q, Q..., ..Q.]",
             "N = 4\n#1\nSolution 1: 1 3 0 2\nNodes: 14,772,512\n",
             "Solution 1: [1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n1\n",
             "-Q--\n---Q\nQ---\n--Q-\n----\n",
             "┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘\n",
             ",1,,\n,,,1\n1,,,\n,,1,\n",
             "\t1\t\t\n\t\t\t1\n1\t\t\t\n\t\t1\t\n",
             "|   | 1 |   |   |\n|   |   |   | 1 |\n| 1 |   |   |   |\n|   |   | 1 |   |\n",
             ("FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,FALSE,TRUE\n"
              "TRUE,FALSE,FALSE,FALSE\nFALSE,FALSE,TRUE,FALSE\n"),
             "1-\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
             "1:\n.Q..\n...Q\nQ...\n..Q.\n",
             "1. 1 3 0 2\n",
             "     1\t2 4 1 3\n",
             "| # | Columns |\n|---|---|\n| 1 | 2 4 1 3 |\n",
             "1. 3. 0. 2.\n",
             "1\t3\t0\t2\n",
             "Qs = [2, 4, 1, 3].\n",
             "Out[1]: [1, 3, 0, 2]\n",
             "q1,q2,q3,q4\n2,4,1,3\n",
             "FEN: 1Q2/3Q/Q3/2Q1\nDone.\n",
         }) {
        EXPECT_EQ(boards_in(text), "4 Q0,1 Q1,3 Q2,0 Q3,2;") << text;
    }
    EXPECT_EQ(boards_in("[]"), "");
    EXPECT_EQ(boards_in("[\n[]\n]\n"), "0;");
    EXPECT_EQ(boards_in("0 0 0\n2 0 1\n"), "3 Q0,0 Q1,0 Q2,0;3 Q0,2 Q1,0 Q2,1;");
}

TEST(Reader, ReadsEveryCandidateAsAListOfColumns) {
    for (const char* line_end : {"\n", "\n\n"}) {
        std::string text;
        for (int index = 0; index < 256; ++index) {
            for (const int shift : {6, 4, 2, 0}) text += std::to_string(index >> shift & 3) + ' ';
            text += line_end;
        }
        const std::string found = boards_in(text);
        EXPECT_EQ(std::ranges::count(found, ';'), 256);
        EXPECT_TRUE(found.ends_with(";4 Q0,3 Q1,3 Q2,3 Q3,3;"));
    }
}

TEST(Reader, RefusesAListWithAnEmptyCell) {
    for (const char* text : {"1,3,,0,2", "1; 3; ; 0; 2", R"("1","3","","0","2")", "1\t3\t\t0\t2",
                             "| 1 | 3 | | 0 | 2 |", "[1, 3, , 0, 2]", "q: 1,3,,0,2", "a2,,b4,c1,d3"})
        EXPECT_TRUE(boards_in(text).starts_with("file:1: this list has an empty cell")) << text;
}

TEST(Reader, ReadsWhatTheLibraryDraws) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const puzzle p = random_puzzle(seed, 6);
        ASSERT_EQ(puzzle_in(to_grid(p)), summary(p.size(), p.queens(), p.blocked())) << to_grid(p);
    }
}

TEST(Reader, SkipsNoTextAmongOrBelowAPuzzle) {
    for (const std::string puzzle : {"4\n", "n = 4\ninit = [[0, 1]]\n", "{\"n\": 4}\n", "1Q2/4/4/4\n",
                                     "1 3 0 2\n", ".Q..\n....\n....\n....\n", ",,,\n,,,\n,,,\n,,,\n"}) {
        for (const char* text : {"The end", "Queen at B4", "ini", "queens:", "# a heading", "b4"}) {
            EXPECT_TRUE(puzzle_in(puzzle + text).starts_with("file:")) << puzzle << text;
            EXPECT_EQ(puzzle_in(puzzle + "% " + text), puzzle_in(puzzle)) << puzzle << text;
        }
    }
}

TEST(Reader, RefusesATitleThatMayAddToThePuzzle) {
    const std::string refusal =
        "names a square, but a title gives no queen or block. If it is a comment, start it with %";
    for (const std::string title : {"Hint: a2", "Sheet A1", "See (3, 1)", "Start on row 3"}) {
        EXPECT_TRUE(puzzle_in(title + "\nn = 4").ends_with(refusal)) << title;
        EXPECT_EQ(puzzle_in(title + "\nn = 4\ninit = [[0, 1]]"), "4 Q0,1") << title;
    }
    for (const std::string title : {"Queen at C1", "Block b4", "c1", "♛c1", "Queens: 3,2", "init: [[3, 2]]"})
        EXPECT_TRUE(puzzle_in(title + "\nn = 4\ninit = [[0, 1]]").ends_with(refusal)) << title;
}

/// Whether the board below a good one is read, or the file is refused.
bool is_noticed(const std::string& good, const std::string& text) {
    return boards_in(good + text + "\nThe end\n") != boards_in(good);
}

TEST(Reader, SkipsNothingThatIsLikeABoard) {
    for (const std::string good :
         {"1 3 0 2\n", ".Q..\n...Q\nQ...\n..Q.\n\n", "a2 b4 c1 d3\n", "1Q2/3Q/Q3/2Q1\n"}) {
        for (const char* text : {
                 "[0, None, 2, None]",
                 "[np.int64(0), np.nan, np.int64(2)]",
                 "1 3 O 2",
                 "1 3 zero 2",
                 "1 three 0 2",
                 "one 3 0 2",
                 "1 3 0 2 oops",
                 "[1, 3, 0",
                 "..Qo",
                 "oQoo",
                 ",Q,,,note",
                 "Row 1: . Q . .",
                 "a2 b4 cl d3",
                 "1Q2/3zz/Q3/2Q1",
                 "#2 [0,1,2,3]",
                 "$[0, 1, 2, 3]$ fails",
                 "```0 1 2 3```",
                 "<li>0 1 2 3</li>",
                 "Solution 2: 0123",
                 "Solution 2: 0-1-2-3",
                 "Next: 0->0, 1->1, 2->2, 3->3",
                 "Next: {0: 0, 1: 1, 2: 2}",
                 "Next: Qa1, Qb2, Qc3, Qd4",
                 "Next: Q.../.Q../..Q./...Q",
                 "queen(1,1) queen(2,2) queen(3,3)",
                 "Next: ['O...', '.O..', '..O.', '...O']",
                 "■ □ □ □",
                 "0 1 2 3, 1 3 0 2",
                 "QWBW\nWQWB\nBWQW\nWBWQ",
                 "TFFF\nFTFF\nFFTF\nFFFT",
                 "yes no no no\nno yes no no\nno no yes no\nno no no yes",
             }) {
            EXPECT_TRUE(is_noticed(good, text)) << good << text;
        }
        EXPECT_FALSE(
            is_noticed(good, "Checked 16777216 boards of size 4 in 0.25 s (2 cores), 2024-01-05 12:30:01"));
        EXPECT_FALSE(is_noticed(good, "Pass\nPass\nPass\nDone"));
    }
}

TEST(Reader, RefusesANewSizeThatNoLineStates) {
    const std::string both = "4 Q0,1 Q1,3 Q2,0 Q3,2;5 Q0,0 Q1,2 Q2,4 Q3,1 Q4,3;";
    for (const std::string line :
         {"5", "n = 5", "5x5", "Solutions for N=5:", "5 queens", "n = 3\nNone\nn = 5"})
        EXPECT_EQ(boards_in("1 3 0 2\n" + line + "\n0 2 4 1 3\n"), both) << line;
    for (const std::string line : {"", "Solution 5", "6 queens", "n = 4"})
        EXPECT_NE(boards_in("1 3 0 2\n" + line + "\n0 2 4 1 3\n").find("file:3: this board has size 5"),
                  std::string::npos)
            << line;
}

TEST(Reader, PassesNoListingThatEndsWithinABoard) {
    const std::vector<std::pair<std::string, std::string>> listings{
        {"0 2 4 1 3\n", "1 3 0 2 4"},
        {"Solution 1: 0 2 4 1 3\nSolution 2: ", "1 3 0 2 4"},
        {"(0, 2, 4, 1, 3)\n", "(1, 3, 0, 2, 4)"},
        {"[[1, 3, 0, 2],\n", "[2, 0, 3, 1]]"},
        {"1Q2/3Q/Q3/2Q1\n", "2Q1/Q3/3Q/1Q2"},
        {".Q..\n...Q\nQ...\n..Q.\n\n", "..Q.\nQ...\n...Q\n.Q.."},
        {"0100\n0001\n1000\n0010\n\n", "0010\n1000\n0001\n0100"},
        {"{\"q\": [1, 3, 0, 2]}\n", "{\"q\": [2, 0, 3, 1]}"},
    };
    for (const auto& [before, last] : listings) {
        EXPECT_EQ(boards_in(before + last).find("file:"), std::string::npos) << before << last;
        for (std::size_t length = 1; length < last.size(); ++length) {
            const std::string text = before + last.substr(0, length);
            EXPECT_NE(boards_in(text).find("file:"), std::string::npos) << text;
        }
    }
}

TEST(Reader, StreamsALongLineOfLists) {
    std::string text = "[";
    for (int board = 0; board < 20'000; ++board) text += "[1, 3, 0, 2], ";
    text += "]\n";
    std::string_view unsent = text;
    std::size_t boards = 0;
    cli::text_input input(
        "file",
        [&](std::span<char> buffer) {
            EXPECT_TRUE(!unsent.empty() || boards > 10'000);
            const std::size_t count = unsent.copy(buffer.data(), buffer.size());
            unsent.remove_prefix(count);
            return count;
        },
        100'000);
    cli::read_boards(input, [&](const cli::layout& found) { boards += found.line; });
    EXPECT_EQ(boards, 20'000);
}

TEST(Reader, RefusesEndlessInput) {
    cli::text_input input(
        "file",
        [](std::span<char> buffer) {
            std::ranges::fill(buffer, '.');
            return buffer.size();
        },
        1U << 20U);
    try {
        static_cast<void>(cli::read_puzzle(input));
        ADD_FAILURE() << "it was read";
    } catch (const cli::failure& error) {
        EXPECT_STREQ(error.what(), "file:1: too large: the limit for one puzzle or board is 1 MB");
    }
}

TEST(Reader, HandsOverABoardBeforeItWaitsForMore) {
    for (const std::string& text : {"1 3 0 2\n"s, "0 2 1 3\r"s, "[2, 0, 3, 1]\n"s, "{\"q\": [1, 3, 0, 2]}\n"s,
                                    "Q.\n.Q\n\n"s, "\xFF\xFEQ\0\n\0\n\0"s}) {
        std::size_t boards = 0;
        std::string_view unsent = text;
        cli::text_input input("file", [&](std::span<char> buffer) {
            EXPECT_TRUE(!unsent.empty() || boards == 1) << text;
            return std::exchange(unsent, "").copy(buffer.data(), buffer.size());
        });
        cli::read_boards(input, [&](const cli::layout&) { ++boards; });
        EXPECT_EQ(boards, 1) << text;
    }
}

std::string pairs(std::span<const square> squares, int origin) {
    std::string text;
    for (const square at : squares) {
        text += (text.empty() ? "["s : ",\n["s) + std::to_string(at.row + origin) + ", " +
                std::to_string(at.column + origin) + ']';
    }
    return '[' + text + ']';
}

std::string as_grid(const puzzle& p, const std::string& separator, const std::string& free) {
    std::string text;
    for (int index = 0; index < p.size() * p.size(); ++index) {
        const square at{index / p.size(), index % p.size()};
        const std::string without_queen = p.is_blocked(at) ? "x" : free;
        text += std::ranges::count(p.queens(), at) > 0 ? "Q" : without_queen;
        text += at.column + 1 < p.size() ? separator : "\n";
    }
    return text;
}

std::vector<std::string> printed_forms(const puzzle& p) {
    const std::string n = std::to_string(p.size());
    std::vector<std::string> forms{
        "letting n = " + n + "\nletting init = " + pairs(p.queens(), 0) +
            "\nletting blocks = " + pairs(p.blocked(), 1) + '\n',
        "{\"n\": " + n + ",\n\"queens\": " + pairs(p.queens(), 0) +
            ",\n\"blocks\": " + pairs(p.blocked(), 0) + "}\n",
    };
    // A grid cannot show a queen on a blocked square, nor a spreadsheet a single empty cell.
    if (p.size() == 1 || std::ranges::any_of(p.queens(), [&](square at) { return p.is_blocked(at); }))
        return forms;
    for (const char* separator : {"", " ", "\t", ",", "; "})
        forms.push_back("A title\n" + n + '\n' + as_grid(p, separator, "."));
    for (const char* separator : {"\t", ",", ";"}) forms.push_back(as_grid(p, separator, ""));
    return forms;
}

/// The ASCII text as some editor might save it.
std::string mangled(const std::string& text, std::mt19937& random) {
    const std::string line_end = std::array{"\n", "\r\n", "\r"}[random() % 3];
    const std::string padding(random() % 3, ' ');
    std::string saved = random() % 2 == 0 ? line_end : "";
    for (const char c : text.substr(0, text.size() - random() % 2)) {
        saved += c != '\n' ? std::string(1, c) : padding + line_end + (random() % 8 == 0 ? line_end : "");
    }
    const auto encoding = random() % 5;
    if (encoding < 2) return (encoding == 0 ? "" : "\xEF\xBB\xBF") + saved;
    std::string wide = std::array{"\xFF\xFE", "\xFE\xFF", ""}[encoding - 2];
    for (const char c : saved) wide += encoding == 3 ? std::string{'\0', c} : std::string{c, '\0'};
    return wide;
}

TEST(Reader, ReadsBackPrintedAndMangledPuzzles) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        const puzzle p = random_puzzle(seed, 12);
        for (const std::string& text : printed_forms(p)) {
            ASSERT_EQ(puzzle_in(mangled(text, random), 1 + random() % 40),
                      summary(p.size(), p.queens(), p.blocked()))
                << "seed " << seed << ":\n"
                << text;
        }
    }
}

/// Nothing if the file is refused.
std::optional<puzzle> try_puzzle(std::string_view text) {
    try {
        cli::text_input input = input_of(text);
        return cli::read_puzzle(input);
    } catch (const cli::bad_input&) {
        return std::nullopt;
    }
}

bool has_squares_of(const puzzle& found, const puzzle& wanted) {
    return found.size() == wanted.size() &&
           std::ranges::includes(sorted(found.queens()), sorted(wanted.queens())) &&
           std::ranges::includes(sorted(found.blocked()), sorted(wanted.blocked()));
}

/// Lines that someone might add to a file, each with the puzzle that the file then names.
std::vector<std::pair<std::string, puzzle>> insertions(const puzzle& p, square at) {
    puzzle placed = p;
    placed.place(at);
    puzzle blocked = p;
    blocked.block(at);
    const std::string name = cli::chess_square::of(at, p.size()).name();
    const std::string pair = std::to_string(at.row) + ", " + std::to_string(at.column);
    return {{"Queen at " + name, placed},
            {"Block " + name, blocked},
            {"There is a queen on row " + pair, placed},
            {"queen(" + pair + ").", placed},
            {"init = [[" + pair + "]]", placed},
            {'[' + pair + "],", p},
            {"\"queens\": [[" + pair + "]],", placed},
            {"{\"n\": " + std::to_string(p.size()) + ", \"blocks\": [[" + pair + "]]}", blocked},
            {"A remark", p},
            {"% " + name, p},
            {"/*", p},
            {"", p}};
}

TEST(Reader, SkipsNoSquareAfterALineIsInserted) {
    int accepted = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        const puzzle p = random_puzzle(seed, 8);
        if (p.size() < 2) continue;
        const square at{static_cast<int>(random() % p.size()), static_cast<int>(random() % p.size())};
        for (const std::string& text : printed_forms(p)) {
            for (const auto& [line, named] : insertions(p, at)) {
                const std::size_t start = text.rfind('\n', random() % text.size()) + 1;
                const std::string changed = text.substr(0, start) + line + '\n' + text.substr(start);
                const std::optional<puzzle> found = try_puzzle(changed);
                ASSERT_TRUE(!found || has_squares_of(*found, named)) << changed;
                accepted += found ? 1 : 0;
            }
        }
    }
    EXPECT_GT(accepted, 500);
}

TEST(Reader, SkipsNoSquareOfAFileThatIsCutShort) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const puzzle p = random_puzzle(seed, 6);
        for (const std::string& text : printed_forms(p)) {
            for (std::size_t length = 0; length < text.size(); ++length) {
                const std::string_view start = std::string_view(text).substr(0, length);
                const std::optional<puzzle> found = try_puzzle(start);
                if (!found) continue;
                // Each square is written as one mark or as one pair.
                const auto is_mark = [](char c) { return c == 'Q' || c == 'x'; };
                const auto is_pair = [](char c, char next) { return c == '[' && cli::is_digit(next); };
                std::size_t named = 0;
                for (std::size_t at = 0; at < length; ++at)
                    named += is_mark(text[at]) || is_pair(text[at], text[at + 1]) ? 1 : 0;
                ASSERT_EQ(found->queens().size() + found->blocked().size(), named) << start;
            }
        }
    }
}

}  // namespace
}  // namespace nqueens::testing
