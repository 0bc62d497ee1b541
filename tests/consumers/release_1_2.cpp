// A program written against release 1.2, with its own `<<` for any kind of stream. Its own must be the one
// that is called, on a plain `std::ostream` too. Never update it.

#include <nqueens/nqueens.hpp>

#include <ostream>
#include <sstream>
#include <utility>

template <class Stream>
Stream& operator<<(Stream& out, const nqueens::square& at) {
    out << at.row;
    return out;
}

template <class Stream>
Stream&& operator<<(Stream&& out, const nqueens::puzzle& problem) {
    out << problem.size();
    return std::forward<Stream>(out);
}

int main() {  // NOLINT(*-exception-escape)
    std::ostringstream text;
    std::ostream& plain = text;
    text << nqueens::square{1, 0} << nqueens::puzzle(2);
    plain << nqueens::square{3, 0} << nqueens::puzzle(4);
    return text.str() == "1234" ? 0 : 1;
}
