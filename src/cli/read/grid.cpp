// Boards drawn as rows of cells, with empty lines between them. Each may have a title or its size above.

#include "read/formats.hpp"
#include "read/grid_layout.hpp"
#include "read/grid_row.hpp"
#include "read/heading.hpp"
#include "words.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace nqueens::cli {
namespace {

class grid_reader {
public:
    grid_reader(text_input& input, const layout_sink& sink) : input_(&input), sink_(&sink) {}

    void read() {
        while (const auto line = input_->read_line()) {
            grid_row row = grid_row::parse(*line);
            row.line = input_->line();
            if (is_gap(*line, row)) {
                if (!rows_.empty() && !finish_board() && rows_before_gap_ == 0)
                    rows_before_gap_ = rows_.size();
            } else if (!row.fault.empty() && (rows_.empty() || finish_board() || !has_marks_)) {
                add_heading(*line, row);
            } else {
                add_row(std::move(row));
            }
        }
        if (!rows_.empty() && !finish_board()) fail_on_shape();
        if (!headings_.empty()) input_->fail_at(headings_.front().line, headings_.front().fault);
    }

private:
    struct heading {
        std::size_t line;
        std::string fault;
        std::optional<stated_size> size;
    };

    /// A line of tabs is a row of empty cells, unless the rows around it have another width.
    [[nodiscard]] bool is_gap(std::string_view line, const grid_row& row) const {
        if (row.fault.empty() && row.cells.empty()) return true;
        return trim(line).empty() && !rows_.empty() && row.cells.size() != rows_.front().cells.size();
    }

    void add_heading(std::string_view line, const grid_row& row) {
        if (headings_.size() == max_heading_lines)
            input_->fail_at(headings_.front().line, headings_.front().fault);
        if (resembles_other_format(line))
            input_->fail(quote(trim(line)) +
                         " is in another format than the grid, and a file can have only one");
        if (resembles_row(line)) input_->fail(row.fault);
        const std::string fault =
            quote(trim(line)) + " is neither a board in a known format nor a title above a grid";
        headings_.push_back({row.line, fault, size_in(line)});
        rows_.clear();  // Empty rows above a title are no part of the board.
        rows_before_gap_ = rows_tried_ = 0;
    }

    void add_row(grid_row row) {
        // Only now can it be told whether empty rows above belong to the grid.
        if (row.has_marks() && !has_marks_) {
            std::erase_if(rows_,
                          [&](const grid_row& above) { return above.cells.size() != row.cells.size(); });
            rows_before_gap_ = std::min(rows_before_gap_, rows_.size());
            has_marks_ = true;
        }
        check_row(*input_, row, rows_.empty() ? row : rows_.front());
        rows_.push_back(std::move(row));
        // No margin is as tall as this, so a file of endless rows need not be read to its end.
        constexpr std::size_t tallest_margin = 1000;
        if (rows_.size() > rows_.front().cells.size() + tallest_margin) fail_on_shape();
    }

    /// False if the rows so far make no board.
    bool finish_board() {
        if (std::exchange(rows_tried_, rows_.size()) == rows_.size()) return false;
        const std::optional<layout> found = grid_layout(rows_);
        if (!found) return false;
        for (const heading& above : headings_) {
            if (!above.size) continue;
            for (const std::int64_t size : {above.size->rows, above.size->columns}) {
                if (size == found->size) continue;
                input_->fail_at(above.line, "this line gives the size as " + std::to_string(size) +
                                                ", but the grid below has size " +
                                                std::to_string(found->size));
            }
        }
        (*sink_)(*found);
        *this = grid_reader(*input_, *sink_);
        return true;
    }

    [[noreturn]] void fail_on_shape() const {
        const std::size_t width = rows_.front().cells.size();
        const bool ended_at_gap = rows_.size() > width && rows_before_gap_ > 1;
        const auto rows = std::span(rows_).first(ended_at_gap ? rows_before_gap_ : rows_.size());
        input_->fail_at(rows.back().line, describe_shape(rows));
    }

    text_input* input_;
    const layout_sink* sink_;
    std::vector<heading> headings_;
    std::vector<grid_row> rows_;
    std::size_t rows_before_gap_ = 0;  // Empty lines may also stand inside a board.
    std::size_t rows_tried_ = 0;
    bool has_marks_ = false;
};

}  // namespace

void read_grids(text_input& input, const layout_sink& sink) { grid_reader(input, sink).read(); }

}  // namespace nqueens::cli
