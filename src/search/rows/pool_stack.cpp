#include "search/rows/pool_stack.hpp"

#include <algorithm>
#include <cassert>
#include <concepts>
#include <utility>
#include <variant>

namespace nqueens::detail {
namespace {

template <lane Lane, lane Cell>
class pools_of final : public pool_stack {
public:
    pools_of(passes<Lane, Cell> chosen, std::size_t max_levels, step_meter& meter)
        : passes_(chosen),
          pools_(std::make_unique_for_overwrite<pools>(max_levels)),
          max_levels_(max_levels),
          meter_(&meter) {}

    void add(std::size_t level, const placement& added, path start) noexcept override {
        assert(pools_[level].size < pass_size && added[field::untried] != 0);
        start.store(pools_[level], pools_[level].size);
        pools_[level].push(added);
    }

    void clear() noexcept override {
        for (std::size_t level = 0; level < max_levels_; ++level) pools_[level].size = 0;
    }

    bool count(std::span<const row_plan> plans, std::uint64_t& total, std::uint64_t pause_at) override {
        return drain(plans, passes_.counting, pause_at,
                     [&](const pool<Lane, Cell>& solved) { total += solved.size; });
    }

    void list(std::span<const row_plan> plans, std::vector<path>& found) override {
        drain(plans, passes_.listing, UINT64_MAX, [&](const pool<Lane, Cell>& solved) {
            const std::size_t count = solved.size;
            found.resize(found.size() + count);
            const std::span added = std::span(found).last(count);
            for (std::size_t index = 0; index < count; ++index) added[index] = path::load(solved, index);
        });
    }

private:
    using pools = pool<Lane, Cell>[];  // NOLINT(*-avoid-c-arrays): a vector would clear them.

    template <std::invocable<const pool<Lane, Cell>&> Collect>
    bool drain(std::span<const row_plan> plans, typename passes<Lane, Cell>::function pass,
               std::uint64_t pause_at, Collect collect) {
        step_meter& meter = *meter_;
        const std::size_t last = plans.size();
        std::size_t top = 0;  // The pools above this level are empty.
        for (std::size_t level = last;; level = std::min(level + 1, last)) {
            // Go on with the deepest full pool. If none is full, the topmost can fill the others.
            while (top <= last && pools_[top].size == 0) ++top;
            if (top > last) return true;
            if (meter.steps() > pause_at && pools_[last].size == 0) return false;
            while (level > top && pools_[level].size < pass_size) --level;
            level = meter.steps() > pause_at ? last : std::max(level, top);

            pool<Lane, Cell>& current = pools_[level];
            if (level == last) {
                collect(current);
                current.size = 0;
            } else {
                meter.add(std::min(current.size, pass_size));
                pass(current, pools_[level + 1], plans[level]);
            }
        }
    }

    passes<Lane, Cell> passes_;
    std::unique_ptr<pools> pools_;
    std::size_t max_levels_;
    step_meter* meter_;
};

}  // namespace

std::unique_ptr<pool_stack> pool_stack::make(const kernel& chosen, int size, std::size_t max_levels,
                                             step_meter& meter) {
    const auto pools_for = [&]<lane Lane, lane Cell>(passes<Lane, Cell> used) -> std::unique_ptr<pool_stack> {
        return std::make_unique<pools_of<Lane, Cell>>(used, max_levels, meter);
    };
    return fits_narrow_lanes(size) ? std::visit(pools_for, chosen.narrow) : pools_for(chosen.wide);
}

}  // namespace nqueens::detail
