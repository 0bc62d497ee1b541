#pragma once

#include "counting/counting_engine.hpp"
#include "counting/halves/halves.hpp"
#include "search/route/route.hpp"

#include <memory>
#include <optional>

namespace nqueens::detail {

/// The task for counting by halves, if that is faster than the route's favourite.
std::optional<halves_task> faster_by_halves(const favourite& other);

/// The engine that counts the route's puzzle in the fewest steps. The route must outlive it.
std::unique_ptr<counting_engine> plan_count(route& router);

}  // namespace nqueens::detail
