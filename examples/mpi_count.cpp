// Counts on many machines, with one shard for each rank:  mpirun mpi_count 20
// docs/shards.md says how to build it.

#include <nqueens/nqueens.hpp>

#include <mpi.h>

#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace {

/// The board size on the command line, or nothing if the arguments are not one whole number.
std::optional<int> read_size(int argc, char** argv) {
    if (argc == 1) return 14;
    std::istringstream argument(argv[1]);
    int n = 0;
    if (argc == 2 && argument >> n && argument.eof()) return n;
    return std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
    MPI_Init(&argc, &argv);
    int rank = 0;
    int ranks = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    const std::optional<int> n = read_size(argc, argv);
    if (!n) {
        if (rank == 0) std::cerr << "usage: mpi_count [N]\n";
        MPI_Finalize();
        return 2;
    }

    std::uint64_t own_count = 0;
    try {
        const nqueens::shard shard{static_cast<std::uint32_t>(rank), static_cast<std::uint32_t>(ranks)};
        own_count = nqueens::count(*n, {.threads = 1, .shard = shard});
    } catch (const std::exception& error) {
        // The message is written in one piece, so that those of several ranks do not mix.
        std::cerr << "mpi_count: rank " + std::to_string(rank) + ": " + error.what() + '\n';
        MPI_Abort(MPI_COMM_WORLD, 1);  // Otherwise the other ranks would wait for this one.
    }

    std::uint64_t total = 0;
    MPI_Reduce(&own_count, &total, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) std::cout << total << '\n';
    MPI_Finalize();
}
