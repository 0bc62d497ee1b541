// Draws the tree that backtracking searches, for n = 4, 5 or 6:  search_tree 5 > tree.svg
//
// Each node is a board with queens in its first rows. In the next row, a cross marks each square that the
// search rejects, and each other square leads to a child. Whatever comes after the first solution is faded.

#include <nqueens/nqueens.hpp>

#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace {

using columns = std::vector<int>;  // The column of the queen in each row so far.

columns with_queen(columns queens, int column) {
    queens.push_back(column);
    return queens;
}

struct node {
    columns queens;
    std::vector<node> children = {};
};

struct search_tree {
    int n;
    node root;
    columns first_solution;
};

/// Placing a queen goes down to a new child, and removing the queen goes back up to the parent.
search_tree record_search(int n) {
    using nqueens::textbook::step_kind;
    std::vector<node> path(1);  // From the root to the node that the search is at.
    columns first_solution;
    for (const auto& [kind, at] : nqueens::textbook::steps(n)) {
        if (kind == step_kind::place) {
            path.push_back({with_queen(path.back().queens, at.column)});
        } else if (kind == step_kind::remove) {
            node finished = std::move(path.back());
            path.pop_back();
            path.back().children.push_back(std::move(finished));
        } else if (first_solution.empty()) {
            first_solution = path.back().queens;
        }
    }
    return {n, std::move(path.front()), first_solution};
}

constexpr int cell = 16;  // The side of a square, in pixels.
constexpr int gap = 28;   // The space between two boards.

/// The distance from one board to the next, across or down.
int pitch(int n) { return n * cell + gap; }

/// The width of a node with everything below it. The leaves stand side by side.
int width_of(const node& parent, int n) {
    int width = 0;
    for (const node& child : parent.children) width += width_of(child, n);
    return std::max(width, pitch(n));
}

/// The search runs in dictionary order, so comparing the columns tells what follows the first solution.
const char* fading(const search_tree& tree, const columns& queens) {
    return queens > tree.first_solution ? " opacity='0.3'" : "";
}

/// Draws a node's board, with its top left corner at (x, y).
void draw_board(const search_tree& tree, const node& current, int x, int y) {
    const int side = tree.n * cell;
    const bool is_solution = std::ssize(current.queens) == tree.n;
    std::cout << "<g transform='translate(" << x << ' ' << y << ")'" << fading(tree, current.queens) << ">\n"
              << "<rect width='" << side << "' height='" << side << "' stroke='#6b5233' fill='"
              << (is_solution ? "#9fdc9c" : "#f2e6cf")
              << "'/>\n<path stroke='#6b5233' stroke-width='0.4' d='";
    for (int line = cell; line < side; line += cell)
        std::cout << "M0 " << line << 'H' << side << 'M' << line << " 0V" << side;
    std::cout << "'/>\n";

    int middle_y = cell / 2;
    for (const int column : current.queens) {
        std::cout << "<circle cx='" << column * cell + cell / 2 << "' cy='" << middle_y << "' r='5'/>\n";
        middle_y += cell;
    }
    std::cout << "</g>\n";
}

/// `steps` yields only the queens that are placed. Every other square of the next row was rejected.
void draw_rejected(const search_tree& tree, const node& current, int x, int y) {
    const int row = static_cast<int>(current.queens.size());
    if (row == tree.n) return;
    for (int column = 0; column < tree.n; ++column) {
        const columns tried = with_queen(current.queens, column);
        if (std::ranges::count(current.children, tried, &node::queens) > 0) continue;
        std::cout << "<path stroke='#c62828' stroke-width='2' d='M" << x + column * cell << ' '
                  << y + row * cell << "m4 4 8 8m0-8-8 8'" << fading(tree, tried) << "/>\n";
    }
}

/// Draws a node with everything below it, in a space whose top left corner is at (left, top).
void draw_subtree(const search_tree& tree, const node& parent, int left, int top) {
    const int side = tree.n * cell;
    const int middle = left + width_of(parent, tree.n) / 2;
    draw_board(tree, parent, middle - side / 2, top);
    draw_rejected(tree, parent, middle - side / 2, top);
    for (const node& child : parent.children) {
        const int width = width_of(child, tree.n);
        std::cout << "<path stroke='black' d='M" << middle << ' ' << top + side << 'L' << left + width / 2
                  << ' ' << top + pitch(tree.n) << "'" << fading(tree, child.queens) << "/>\n";
        draw_subtree(tree, child, left, top + pitch(tree.n));
        left += width;
    }
}

void draw(const search_tree& tree) {
    const int width = width_of(tree.root, tree.n);
    const int height = (tree.n + 1) * pitch(tree.n) + gap;
    std::cout << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << height
              << "' viewBox='0 0 " << width << ' ' << height << "'>\n"
              << "<title>The search tree for " << tree.n << " queens</title>\n"
              << "<rect width='100%' height='100%' fill='white'/>\n";
    draw_subtree(tree, tree.root, 0, gap / 2);
    std::cout << "<text x='50%' y='" << height - gap / 2
              << "' text-anchor='middle' font-family='sans-serif' font-size='14'>"
              << "take(1) stops at the first green board, and never visits the faded part.</text>\n</svg>\n";
}

}  // namespace

int main(int argc, char** argv) {
    const std::string size = argc > 1 ? argv[1] : "4";
    if (argc > 2 || (size != "4" && size != "5" && size != "6")) {
        std::cerr << "usage: search_tree [N], where N is 4, 5 or 6\n";
        return 2;
    }
    draw(record_search(std::stoi(size)));
}
