"""Checks that python-chess reads the PGN that we wrote to the recorded last positions.

The example `chess_and_checkers_records` writes that PGN, and gives the layout of the records.
"""

import argparse
import sys
from pathlib import Path

import chess.pgn


def last_position(path: Path, place: int) -> tuple[int, str]:
    """The number of moves in the game at `place`, from 0, and the FEN after them."""
    with path.open(encoding="utf-8") as file:
        for _ in range(place):
            chess.pgn.skip_game(file)
        game = chess.pgn.read_game(file)
    if game is None or game.errors:
        sys.exit(f"{path}: python-chess cannot read game {place}")
    board = game.end().board()
    return len(board.move_stack), board.fen()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds chess/final-positions.tsv")
    parser.add_argument("written", type=Path, help="the folder that the example wrote")
    args = parser.parse_args()

    rows = (args.data / "chess/final-positions.tsv").read_text(encoding="utf-8").splitlines()
    for row in rows:
        name, place, moves, fen = row.split("\t")
        found = last_position(args.written / name, int(place))
        if found != (int(moves), fen):
            sys.exit(f"{row}: python-chess has {found}")
    print(f"python-chess agrees on all {len(rows)} games")


if __name__ == "__main__":
    main()
