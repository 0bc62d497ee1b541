#pragma once

#include "read/brackets.hpp"

namespace nqueens::cli {

/// Takes the JSON object that starts here, and hands over its single values and its innermost lists.
/// Objects within it and repeated keys are refused.
void take_json_object(text_input& input, const value_sink& sink);

}  // namespace nqueens::cli
