#pragma once

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>

#include "write/output.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace nqueens::cli {

/// Writes the boards of one puzzle in one format. The puzzle and the output must outlive it.
class board_writer {
public:
    board_writer(const puzzle& problem, output& out) : problem_(&problem), out_(&out) {}
    board_writer(const board_writer&) = delete;
    board_writer& operator=(const board_writer&) = delete;
    virtual ~board_writer() = default;

    virtual void write(const board& queens) = 0;

    /// Makes the output well-formed, after any number of boards.
    virtual void finish() {}

protected:
    [[nodiscard]] const puzzle& problem() const noexcept { return *problem_; }
    [[nodiscard]] output& out() const noexcept { return *out_; }

private:
    const puzzle* problem_;
    output* out_;
};

struct output_format {
    std::string_view name;
    int max_size;
    std::unique_ptr<board_writer> (*make_writer)(const puzzle&, output&);
};

/// The default comes first.
std::span<const output_format> output_formats();

}  // namespace nqueens::cli
