"""OpenSpiel's Monte Carlo tree search at Connect Four, as an engine for `natterboard match`.

It is the C++ search, with random playouts and its solver on, and thinks for the whole of each
`go movetime`.
"""

import random
import sys

import pyspiel

EXPLORATION = 2**0.5
MOST_SIMULATIONS = 10**9
MOST_MEGABYTES = 1000


def best_column(columns: list[str], seconds: float) -> int:
    game = pyspiel.load_game("connect_four")
    state = game.new_initial_state()
    for column in columns:
        state.apply_action(int(column) - 1)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=random.getrandbits(31)),
        uct_c=EXPLORATION,
        max_simulations=MOST_SIMULATIONS,
        max_memory_mb=MOST_MEGABYTES,
        solve=True,
        seed=random.getrandbits(31),
        verbose=False,
        max_wall_clock_time=seconds,
    )
    return int(bot.step(state)) + 1


def main() -> None:
    columns: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name OpenSpiel MCTS\nugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", *rest]:
                columns = rest[1:]
            case ["go", "movetime", milliseconds]:
                print(f"bestmove {best_column(columns, int(milliseconds) / 1000)}", flush=True)
            case ["go", *_]:
                sys.exit("this engine takes only go movetime")
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
