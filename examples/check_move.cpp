// The rules of a game: says why a move is illegal, shows the squares that are left, and gives a hint.

#include <nqueens/nqueens.hpp>

#include <iostream>

namespace {

void play(nqueens::puzzle& game, nqueens::square move) {
    if (game.is_blocked(move)) {
        std::cout << move << " is blocked\n";
        return;
    }
    game.place(move);
    if (const auto conflict = game.conflict()) {
        std::cout << conflict->first << " and " << conflict->second << " attack each other\n";
        game.unplace(move);
    }
}

/// A free square may lead to a dead end, so the hint is the first from which the board can be finished.
void give_hint(const nqueens::puzzle& game) {
    for (const nqueens::square at : game.free_squares()) {
        nqueens::puzzle tried = game;
        tried.place(at);
        if (nqueens::first_solution(tried)) {
            std::cout << "hint: " << at << '\n';
            return;
        }
    }
    std::cout << "hint: take a queen back\n";
}

}  // namespace

int main() {
    nqueens::puzzle game(6);
    game.block({0, 0});
    play(game, {0, 0});
    play(game, {0, 2});
    play(game, {2, 4});
    play(game, {2, 1});

    std::cout << game << "\nfree:";
    for (const nqueens::square at : game.free_squares()) std::cout << ' ' << at;
    std::cout << '\n';
    give_hint(game);
}
