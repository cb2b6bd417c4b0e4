"""Times Connect Four solvers side by side, and checks every score.

A solver is any command that reads positions, one a line, and prints `POSITION SCORE` for each.
It is started afresh for each set. Its start-up is what it takes over no input.
"""

import argparse
import resource
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

# How many positions of each of Pascal Pons's test sets are used.
SETS = {"L3_R1": 1000, "L2_R1": 1000, "L2_R2": 1000, "L1_R1": 1000, "L1_R2": 100, "L1_R3": 20}


@dataclass
class Run:
    scores: list[int]
    cpu: float
    wall: float
    startup: float = 0.0


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_command(command: str, positions: list[str]) -> Run:
    lines = "".join(f"{position}\n" for position in positions)
    cpu, wall = children_cpu(), time.perf_counter()
    done = subprocess.run(shlex.split(command), input=lines, capture_output=True, text=True)
    cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
    if done.returncode != 0:
        sys.exit(f"{command} failed: {done.stderr.strip()}")
    return Run([int(line.split()[-1]) for line in done.stdout.splitlines()], cpu, wall)


def run_bitbully(positions: list[str]) -> Run:
    """Times the solving alone, so that starting Python does not count against it."""
    from bitbully import BitBully, Board

    solver = BitBully(opening_book=None)
    boards = [Board([int(column) - 1 for column in position]) for position in positions]
    cpu, wall = time.process_time(), time.perf_counter()
    scores = [solver.mtdf(board) for board in boards]
    return Run(scores, time.process_time() - cpu, time.perf_counter() - wall)


def run(solver: str, positions: list[str]) -> Run:
    if solver == "bitbully":
        return run_bitbully(positions)
    startup = run_command(solver, []).cpu
    result = run_command(solver, positions)
    result.startup = startup
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds Test_L1_R1 and the rest")
    parser.add_argument("solvers", nargs="+", help="a command, or the word bitbully")
    parser.add_argument("--set", action="append", choices=SETS, help="only this; may be repeated")
    args = parser.parse_args()

    all_exact = True
    print("set    exact      CPU ms each  wall ms each  start-up ms  solver")
    for name in args.set or SETS:
        lines = (args.data / f"Test_{name}").read_text(encoding="utf-8-sig").splitlines()
        cases = [line.split() for line in lines if line.strip()][: SETS[name]]
        positions, scores = [case[0] for case in cases], [int(case[1]) for case in cases]
        for solver in args.solvers:
            result = run(solver, positions)
            exact = sum(a == b for a, b in zip(result.scores, scores, strict=False))
            all_exact &= result.scores == scores
            each = 1000 / len(cases)
            print(
                f"{name}  {exact:4}/{len(cases):<4}  {result.cpu * each:11.4f}  "
                f"{result.wall * each:12.4f}  {result.startup * 1000:11.1f}  {solver}",
                flush=True,
            )
    if not all_exact:
        sys.exit("some scores were wrong")


if __name__ == "__main__":
    main()
