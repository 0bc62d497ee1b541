#include <nqueens/search_stopped.hpp>

#include "commands/commands.hpp"
#include "system.hpp"
#include "terminal.hpp"

#include <exception>
#include <new>

namespace nqueens::cli {
namespace {

/// Runs the command and writes out its results, also those from before a failure.
exit_status run_and_flush(const request& wanted) {
    output out;
    try {
        const exit_status status = std::visit([&](const auto& command) { return run(command, out); }, wanted);
        out.flush();
        return status;
    } catch (...) {
        out.flush();
        throw;
    }
}

exit_status run_tool(native_arguments arguments) {
    try {
        return run_and_flush(parse_arguments(start_up(arguments)));
    } catch (const search_stopped&) {
        tell(timeout_message);
        return exit_status::timed_out;
    } catch (const bad_input& error) {
        tell(std::string(error.what()) + " (nqueens --help lists the formats that are read)");
    } catch (const std::bad_alloc&) {
        tell("out of memory");
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return exit_status::failed;
}

}  // namespace
}  // namespace nqueens::cli

#ifdef _WIN32

// Windows shells do not expand wildcards, as in `nqueens sum n20.*`. This tells MinGW's C runtime to do it.
int _dowildcard = -1;

int wmain(int argc, wchar_t** argv) {
    return static_cast<int>(nqueens::cli::run_tool(std::span(argv, argc)));
}

#else

int main(int argc, char** argv) { return static_cast<int>(nqueens::cli::run_tool(std::span(argv, argc))); }

#endif
