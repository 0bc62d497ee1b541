// The libFuzzer target of `./dev fuzz`. Any input must be read or refused with a `failure`; what is
// read must lie on its board, and must not depend on how the bytes arrive.

#include "cli/text_source.hpp"
#include "failure.hpp"
#include "read/reader.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>

namespace {

std::string outcome_of(std::string_view text, std::size_t chunk) {
    using namespace nqueens;
    std::string outcome;
    try {
        cli::text_input input = nqueens::testing::input_of(text, chunk);
        cli::read_boards(input, [&](const cli::layout& found) {
            const puzzle checked(found.size, found.queens, found.blocked);
            outcome += std::to_string(checked.size()) + ' ' + std::to_string(checked.queens().size()) + ' ';
        });
        input = nqueens::testing::input_of(text, chunk);
        outcome += std::to_string(cli::read_puzzle(input).size());
    } catch (const cli::failure& error) {
        outcome += error.what();
    }
    return outcome;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    if (outcome_of(text, SIZE_MAX) != outcome_of(text, 3)) std::abort();
    return 0;
}
