// Shows the boards of n = 1,000 a page at a time, across restarts. Only the last board shown needs to be
// saved.
//
//     pages FILE    shows the next page, and keeps its place in the file
//     pages         does that three times, with a temporary file

#include <nqueens/nqueens.hpp>

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <optional>
#include <random>
#include <ranges>
#include <string>
#include <vector>

namespace {

constexpr int n = 1000;

/// Nothing before the first page.
std::optional<nqueens::board> load(const std::filesystem::path& bookmark) {
    if (!std::filesystem::exists(bookmark)) return std::nullopt;
    std::ifstream file(bookmark);
    return nqueens::board(std::vector<int>(std::istream_iterator<int>(file), {}));
}

void save(const nqueens::board& last, const std::filesystem::path& bookmark) {
    std::ofstream file(bookmark);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    for (const int column : last) file << column << ' ';
    file.flush();
}

/// The boards of a page differ only in their last rows, so it shows those.
void show(const nqueens::board& b) {
    std::cout << " ...";
    for (const int column : b | std::views::drop(n - 16)) std::cout << ' ' << column;
    std::cout << '\n';
}

void show_next_page(const std::filesystem::path& bookmark) {
    const nqueens::search_options options{.order = nqueens::order::resumable, .after = load(bookmark)};
    for (const nqueens::board& b : nqueens::solutions(n, options) | std::views::take(2)) {
        show(b);
        save(b, bookmark);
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
