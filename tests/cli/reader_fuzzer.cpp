// The libFuzzer target of `./dev fuzz`. Any input must be read or refused with a `failure`; what is
// read must lie on its board, and must not depend on how the bytes arrive.

#include "cli/text_source.hpp"
#include "failure.hpp"
#include "read/reader.hpp"
#include "record.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>

namespace {

using namespace nqueens;

std::string summary_of(const puzzle& found) {
    return std::to_string(found.size()) + ' ' + std::to_string(found.queens().size()) + ' ' +
           std::to_string(found.blocked().size()) + ' ';
}

std::string outcome_of(std::string_view text, std::size_t chunk, bool as_puzzle) {
    std::string outcome;
    try {
        cli::text_input input = nqueens::testing::input_of(text, chunk);
        const auto note_board = [&](const cli::layout& found) {
            outcome += summary_of(puzzle(found.size, found.queens, found.blocked));
        };
        if (as_puzzle) return summary_of(cli::read_puzzle(input));
        cli::read_boards(input, note_board);
    } catch (const cli::failure& error) {
        outcome += error.what();
    }
    return outcome;
}

std::string record_in(std::string_view text, std::size_t chunk) {
    try {
        cli::text_input input = nqueens::testing::input_of(text, chunk);
        return input.next_line() ? cli::to_json(cli::read_record(input)) : "";
    } catch (const cli::failure& error) {
        return error.what();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    for (const bool as_puzzle : {false, true}) {
        if (outcome_of(text, SIZE_MAX, as_puzzle) != outcome_of(text, 3, as_puzzle)) std::abort();
    }
    if (record_in(text, SIZE_MAX) != record_in(text, 3)) std::abort();
    return 0;
}
