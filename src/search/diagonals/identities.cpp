#include "search/diagonals/identities.hpp"

#include "model/random.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nqueens::detail {
namespace {

/// The inverse of an odd number modulo 2^64, by Newton's method. Each step doubles the bits that are right.
std::uint64_t inverse_of(std::uint64_t odd) {
    std::uint64_t inverse = odd;
    while (odd * inverse != 1) inverse *= 2 - odd * inverse;
    return inverse;
}

void add_multiple(identity& sum, std::uint64_t factor, const identity& labels) {
    for (std::size_t line = 0; line < sum.size(); ++line) sum[line] += factor * labels[line];
}

}  // namespace

// Start with all ways to label the lines, and keep those that suit each square in turn.
identities::identities(const cover& at) : at_(&at), basis_(at.line_count(), identity(at.line_count())) {
    for (cover::id line = 0; line < at.line_count(); ++line) basis_[line][line] = 1;
    std::vector<std::uint64_t> errors;
    for (const cover::four_lines& lines : at.squares) {
        errors.clear();
        for (const identity& labels : basis_) errors.push_back(sum_over(lines, labels));
        eliminate(errors);
    }
}

identities identities::ignoring(std::size_t direction) const {
    identities fewer = *this;
    std::vector<std::uint64_t> errors;
    for (cover::id line = at_->starts[direction]; line < at_->starts[direction + 1]; ++line) {
        if (at_->needs[line] != need::optional) continue;
        errors.clear();
        for (const identity& labels : fewer.basis_) errors.push_back(labels[line]);
        fewer.eliminate(errors);
    }
    return fewer;
}

identity identities::mixed() const {
    identity mix(at_->line_count());
    for (random_source random(0); const identity& labels : basis_) add_multiple(mix, random.next(), labels);
    return mix;
}

/// Takes the amount by which each member of the basis misses an equation. Spends one member, the pivot, on
/// making the others meet it.
void identities::eliminate(std::vector<std::uint64_t>& errors) {
    at_->meter->add(3 * errors.size());
    // Modulo 2^64, the error with the fewest factors of two divides all the others.
    const auto twos_in = [](std::uint64_t error) { return std::countr_zero(error); };
    const auto pivot = std::ranges::min_element(errors, {}, twos_in);
    if (pivot == errors.end() || *pivot == 0) return;
    const int twos = twos_in(*pivot);
    const std::uint64_t inverse = inverse_of(*pivot >> twos);

    std::swap(basis_[pivot - errors.begin()], basis_.back());
    std::swap(*pivot, errors.back());
    for (std::size_t index = 0; index + 1 < basis_.size(); ++index) {
        if (errors[index] == 0) continue;
        at_->meter->add(at_->line_count());
        add_multiple(basis_[index], 0 - (errors[index] >> twos) * inverse, basis_.back());
    }

    // An even error vanishes if it is doubled often enough. What is left of the pivot then is a congruence.
    for (std::uint64_t& label : basis_.back()) label = label << (63 - twos) << 1U;
    if (twos == 0) basis_.pop_back();
}

}  // namespace nqueens::detail
