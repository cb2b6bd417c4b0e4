"""Checks the moves of Chinese Checkers against OpenSpiel's, on positions from play.

It reads what the example `chinese_checkers_positions` prints, and fails at the first difference.
"""

import sys
from collections import Counter

import pyspiel

POSITIONS = 10_000
ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
# A hole's row, and how many half holes it lies to the right of the middle. In reading order.
PLACES = [
    (row, 2 * n + 1 - length) for row, length in enumerate(ROW_LENGTHS) for n in range(length)
]
NAMES = {
    (row, across): f"{chr(ord('a') + row)}{(across + 1 + ROW_LENGTHS[row]) // 2}"
    for row, across in PLACES
}
DIRECTIONS = [(-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)]
END_CHAIN = len(PLACES) * len(DIRECTIONS)


def whole_moves(state: pyspiel.State, pegs: set[str]) -> dict[str, pyspiel.State]:
    """Each move by its ends, with the state after it. OpenSpiel plays a chain a hop at a time."""
    mover = state.current_player()
    moves: dict[str, pyspiel.State] = {}

    def follow(state: pyspiel.State, start: str | None) -> None:
        for action in state.legal_actions():
            if action == END_CHAIN:
                continue
            cell, direction = divmod(action, len(DIRECTIONS))
            (row, across), (down, right) = PLACES[cell], DIRECTIONS[direction]
            reach = 2 if NAMES[row + down, across + right] in pegs else 1
            first = start or NAMES[row, across]
            move = f"{first}-{NAMES[row + reach * down, across + reach * right]}"
            if move in moves:
                continue
            after = state.child(action)
            goes_on = after.current_player() == mover
            moves[move] = after.child(END_CHAIN) if goes_on else after
            if goes_on:
                follow(after, first)

    follow(state, None)
    return moves


def starting_pegs(state: pyspiel.State, players: int) -> set[str]:
    """An observation opens with a plane of the holes for each player."""
    planes = state.observation_tensor(0)[: players * len(PLACES)]
    return {NAMES[PLACES[index % len(PLACES)]] for index, peg in enumerate(planes) if peg}


def main() -> None:
    checked: Counter[int] = Counter()
    for line in sys.stdin.readlines():
        played, *ours = line.split()
        if played == "game":
            players = int(ours[0])
            state = pyspiel.load_game("chinese_checkers", {"players": players}).new_initial_state()
            pegs = starting_pegs(state, players)
        # OpenSpiel does not play the last round out.
        elif not state.is_terminal():
            theirs = whole_moves(state, pegs)
            if sorted(theirs) != sorted(ours):
                sys.exit(f"only one of us has {set(theirs) ^ set(ours)} in\n{state}")
            state = theirs[played]
            pegs ^= set(played.split("-"))
            checked[players] += 1
            if checked.total() == POSITIONS:
                print(f"the same moves in {POSITIONS} positions; by players: {dict(checked)}")
                return
    sys.exit(f"the input ended after {checked.total()} of {POSITIONS} positions")


if __name__ == "__main__":
    main()
