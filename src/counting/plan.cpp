// A count needs no order and no first board, so all its jobs go to one engine.

#include "counting/plan.hpp"

#include "counting/halves/dealt_jobs.hpp"
#include "jobs/jobs.hpp"
#include "jobs/sharing.hpp"
#include "search/lines/exact_search.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

/// The smallest empty board that is counted by halves. For n = 16, the row search is faster. At n = 20 it
/// takes 3.6 times as long as counting by halves, and at n = 28 it takes 8 times as long.
constexpr int smallest_board_for_halves = 17;

/// A puzzle that another engine counts in fewer steps is not worth an estimate of counting by halves.
constexpr double fewest_steps_for_halves = 4'000'000;

/// Counts with the row search or the line search, and cuts the count where that engine branches.
class favourite_engine final : public counting_engine {
public:
    favourite_engine(const route& router, favourite chosen) : router_(&router), chosen_(std::move(chosen)) {}

    [[nodiscard]] std::vector<job> jobs(shard own) const override {
        if (!can_be_cut(router_->problem())) return uncut(own);
        constexpr double plenty = 2 * jobs_per_shard;
        const double wanted =
            own.total > 1 ? plenty : std::min(chosen_.steps / smallest_job_for_a_thread, plenty);
        return split_and_share(root_jobs(router_->problem(), router_->meter()), own,
                               static_cast<std::size_t>(wanted), chosen_.forks(), router_->meter());
    }

    [[nodiscard]] std::unique_ptr<job_counter> make_counter(step_meter& meter) const override {
        if (chosen_.rows) return std::make_unique<by_rows>(*chosen_.rows, meter);
        return std::make_unique<by_lines>(chosen_.whole->rest, meter);
    }

private:
    struct by_rows final : job_counter {
        by_rows(const row_task& task, step_meter& meter) : rows(task, meter) {}
        std::uint64_t count(const job& wanted) override {
            return wanted.weight() * rows.count(wanted.queens);
        }

        row_counter rows;
    };

    struct by_lines final : job_counter {
        by_lines(const remainder& whole, step_meter& meter)
            : lines(whole, branching::tightest_crossing, 0, meter) {}

        std::uint64_t count(const job& wanted) override {
            std::uint64_t total = 0;
            for (lines.restart(wanted.queens); lines.next();) ++total;
            return wanted.weight() * total;
        }

        exact_search lines;
    };

    const route* router_;
    favourite chosen_;
};

/// Counts by halves. It is the only engine whose jobs block squares.
class halves_engine final : public counting_engine {
public:
    halves_engine(const route& router, const halves_task& task) : router_(&router), task_(task) {}

    [[nodiscard]] std::vector<job> jobs(shard own) const override {
        return dealt_jobs(router_->problem(), task_, own, router_->meter());
    }

    [[nodiscard]] std::unique_ptr<job_counter> make_counter(step_meter& meter) const override {
        return std::make_unique<by_halves>(task_, meter);
    }

private:
    struct by_halves final : job_counter {
        by_halves(const halves_task& task, step_meter& meter) : halves(task, meter) {}
        std::uint64_t count(const job& wanted) override { return wanted.weight() * halves.count(wanted); }

        halves_counter halves;
    };

    const route* router_;
    halves_task task_;
};

/// Counts a puzzle that is too large to cut up, or that has no solution, by listing it.
class listing_engine final : public counting_engine {
public:
    explicit listing_engine(const route& router) : router_(&router) {}

    [[nodiscard]] std::vector<job> jobs(shard own) const override {
        return router_->is_refuted() ? std::vector<job>() : uncut(own);
    }

    [[nodiscard]] std::unique_ptr<job_counter> make_counter(step_meter& meter) const override {
        return std::make_unique<by_listing>(router_->problem(), meter);
    }

private:
    struct by_listing final : job_counter {
        by_listing(const puzzle& whole, step_meter& own_meter) : problem(&whole), meter(&own_meter) {}

        std::uint64_t count(const job& /*wanted*/) override {
            std::uint64_t total = 0;
            for (route own(*problem, *meter); const turn& found : own.in_any_order()) total += found.size;
            return total;
        }

        const puzzle* problem;
        step_meter* meter;
    };

    const route* router_;
};

}  // namespace

std::optional<halves_task> faster_by_halves(const favourite& other) {
    static_assert(max_halves_size == max_row_search_size);
    const int n = other.whole->rest.size;
    if (n > max_halves_size || other.steps < fewest_steps_for_halves) return std::nullopt;
    if (other.whole->rest.is_empty_board()) {
        if (n < smallest_board_for_halves) return std::nullopt;
        return halves_task(other.unforced, {});
    }

    std::optional<halves_task> best;
    double least_steps = other.steps;
    for (const bool transposed : {false, true}) {
        const halves_task task(other.unforced, {.transposed = transposed});
        if (const double steps = task.estimate(other.whole->meter); steps < least_steps) {
            best = task;
            least_steps = steps;
        }
    }
    return best;
}

std::unique_ptr<counting_engine> plan_count(route& router) {
    std::optional<favourite> chosen = router.find_favourite();
    if (!chosen) return std::make_unique<listing_engine>(router);
    if (const std::optional<halves_task> task = faster_by_halves(*chosen))
        return std::make_unique<halves_engine>(router, *task);
    return std::make_unique<favourite_engine>(router, std::move(*chosen));
}

}  // namespace nqueens::detail
