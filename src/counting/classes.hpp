#pragma once

// Counts the classes of an empty board's solutions under rotation and reflection. Each job has classes of its
// own. Two solutions of a job are in one class only if an orientation that maps the job onto itself maps one
// onto the other. Most jobs have no such orientation, and so as many classes as solutions.

#include <nqueens/puzzle.hpp>

#include "counting/counting_engine.hpp"
#include "model/orientation.hpp"
#include "search/route/route.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace nqueens::detail {

class class_counter final : public job_counter {
public:
    class_counter(int n, std::unique_ptr<job_counter> solutions, step_meter& meter)
        : n_(n), solutions_(std::move(solutions)), meter_(&meter) {}

    std::uint64_t count(const job& wanted) override {
        if (std::has_single_bit(wanted.symmetries)) return solutions_->count(wanted) / wanted.weight();

        const puzzle problem(n_, {}, wanted.blocked_squares());
        route router(problem, *meter_);
        board_images images;
        const auto is_least = [&](const board& solution) {
            images.load(solution);
            return images.least(wanted.symmetries) == 0;
        };
        return static_cast<std::uint64_t>(
            std::ranges::count_if(boards_of(router.in_any_order(wanted.queens), *meter_), is_least));
    }

private:
    int n_;
    std::unique_ptr<job_counter> solutions_;
    step_meter* meter_;
};

/// Takes the jobs of an engine that counts the solutions, which must outlive it.
class class_engine final : public counting_engine {
public:
    class_engine(int n, const counting_engine& solutions) : n_(n), solutions_(&solutions) {}

    [[nodiscard]] std::vector<job> jobs(shard own) const override { return solutions_->jobs(own); }

    [[nodiscard]] std::unique_ptr<job_counter> make_counter(step_meter& meter) const override {
        return std::make_unique<class_counter>(n_, solutions_->make_counter(meter), meter);
    }

private:
    int n_;
    const counting_engine* solutions_;
};

}  // namespace nqueens::detail
