// What nearly every test includes. None of our own headers is here, so each test must still name those it
// needs.

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <coroutine>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <ranges>
#include <span>
