"""Writes new Connect Four positions from random play, sorted as Pascal Pons sorts his test sets.

The named solver scores them, so have `solvers.py` check the scores against another.
"""

import argparse
import random
from pathlib import Path

from solvers import run_command

WIDTH, HEIGHT = 7, 6
CELLS = WIDTH * HEIGHT
# Moves played, moves that remain with best play, and how many positions to write.
SETS = {
    "L2_R2": (range(15, 29), range(15, 29), 1000),
    "L1_R2": (range(4, 15), range(15, 29), 100),
    "L1_R3": (range(4, 15), range(29, CELLS), 20),
}
BATCH = 50

Cell = tuple[int, int]


def has_four(cells: set[Cell]) -> bool:
    return any(
        all((x + step * dx, y + step * dy) in cells for step in range(1, 4))
        for x, y in cells
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )


def random_position(rng: random.Random, moves: int) -> str:
    """The columns of a game that nobody has won yet."""
    while True:
        columns = rng.sample([*range(WIDTH)] * HEIGHT, moves)
        cells = [(column, columns[:index].count(column)) for index, column in enumerate(columns)]
        if not has_four(set(cells[::2])) and not has_four(set(cells[1::2])):
            return "".join(str(column + 1) for column in columns)


def moves_left(position: str, score: int) -> int:
    """A score counts the shots that the winner has to spare, plus one."""
    winner_is_first = (score > 0) == (len(position) % 2 == 0)
    last_move = CELLS if score == 0 else CELLS + 2 - 2 * abs(score) - winner_is_first
    return last_move - len(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write Test_L1_R2 and the rest")
    parser.add_argument("solver", help="a command, as for solvers.py")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, (played, left, count) in SETS.items():
        lines: list[str] = []
        while len(lines) < count:
            positions = [random_position(rng, rng.choice(played)) for _ in range(BATCH)]
            scored = zip(positions, run_command(args.solver, positions).scores, strict=True)
            lines += [f"{it} {score}\n" for it, score in scored if moves_left(it, score) in left]
        (args.folder / f"Test_{name}").write_text("".join(lines[:count]), encoding="utf-8")


if __name__ == "__main__":
    main()
