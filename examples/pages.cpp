// Shows boards a page at a time, across restarts. Only the last board shown needs to be saved.
//
//     pages FILE    shows the next page, and keeps its place in the file
//     pages         does that three times, with a temporary file

#include <nqueens/nqueens.hpp>

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <ranges>
#include <string>

namespace {

void show_next_page(const std::filesystem::path& bookmark) {
    // `after` always continues in dictionary order, so the first page must come in that order too. Large
    // boards and puzzles have another order by default, and their later pages would then miss boards.
    nqueens::search_options options{.order = nqueens::order::lexicographic};
    if (std::ifstream saved{bookmark})
        options.after = nqueens::parse_board(std::string(std::istreambuf_iterator<char>(saved), {}));

    for (const nqueens::board& b : nqueens::solutions(20, options) | std::views::take(2)) {
        for (const int column : b) std::cout << ' ' << column;
        std::cout << '\n';
        std::ofstream file(bookmark);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file << b << std::flush;
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc > 1) {
        show_next_page(argv[1]);
        return 0;
    }
    const auto bookmark =
        std::filesystem::temp_directory_path() / ("page-" + std::to_string(std::random_device{}()));
    for (int page = 1; page <= 3; ++page) {
        std::cout << "page " << page << '\n';
        show_next_page(bookmark);
    }
    std::filesystem::remove(bookmark);
} catch (const std::exception& error) {
    std::cerr << "cannot use the bookmark: " << error.what() << '\n';
    return 2;
}
