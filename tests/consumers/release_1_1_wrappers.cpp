// A program written against release 1.1, with its own `<<` for types that a square or a puzzle converts to.
// Each calls the library's `<<`, and must never be called in its place. Never update it.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <variant>

using nqueens::puzzle;
using nqueens::square;

std::ostream& operator<<(std::ostream& out, const std::optional<square>& hint) {
    return hint ? out << "hint " << *hint : out << "none";
}

std::ostream& operator<<(std::ostream& out, const std::variant<puzzle, int>& event) {
    std::visit([&](const auto& held) { out << "event " << held; }, event);
    return out;
}

struct move {
    move(square target) : to(target) {}
    square to;
};

template <class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, const move& played) {
    return out << "move " << played.to;
}

/// It is no stream, but converts to one.
struct journal {
    operator std::ostream&() { return text; }
    std::ostringstream text;
};

int main() {  // NOLINT(*-exception-escape)
    journal log;
    const square at{1, 2};
    log.text << at << std::optional(at) << move(at) << '\n';
    log << puzzle(1) << std::variant<puzzle, int>(puzzle(1)) << '\n';
    log.text << (std::ostringstream() << square{3, 4}).str();
    if (log.text.str() == "(1, 2)hint (1, 2)move (1, 2)\n.event .\n(3, 4)") return 0;
    std::cerr << log.text.str() << '\n';
    return 1;
}
