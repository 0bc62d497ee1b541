// Counts on many machines, one shard to a rank:  mpirun -n 64 mpi_count 20
// docs/shards.md says how to build it.

#include <nqueens/nqueens.hpp>

#include <mpi.h>

#include <cstdint>
#include <exception>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
    MPI_Init(&argc, &argv);
    int rank = 0;
    int ranks = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    std::uint64_t own_count = 0;
    try {
        const int n = argc > 1 ? std::stoi(argv[1]) : 14;
        const nqueens::shard shard{static_cast<std::uint32_t>(rank), static_cast<std::uint32_t>(ranks)};
        own_count = nqueens::count(n, {.threads = 1, .shard = shard});
    } catch (const std::exception& error) {
        std::cerr << "usage: mpi_count [N]: " << error.what() << '\n';
        MPI_Abort(MPI_COMM_WORLD, 2);
    }

    std::uint64_t total = 0;
    MPI_Reduce(&own_count, &total, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) std::cout << total << '\n';
    MPI_Finalize();
}
