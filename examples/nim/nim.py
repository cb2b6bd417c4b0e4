"""Plays Nim against anybody in a room or a channel: python3 nim.py URL"""

import subprocess
import sys

STICKS = 13
piles: dict[str, int] = {}


def play(player: str, take: int) -> str:
    """Makes a player's move and our own, and says what happened."""
    left = piles.pop(player, STICKS)
    if not 1 <= take <= min(3, left):
        piles[player] = left
        return f"take 1 to {min(3, left)} of the {left} sticks"
    left -= take
    if left == 0:
        return "you win"
    ours = left % 4 or 1
    if ours == left:
        return f"I take {ours} and win"
    piles[player] = left - ours
    return f"I take {ours}, leaving {left - ours}"


def answer(heard: str) -> str | None:
    """What to say, if anything, to one line of the link's output."""
    match heard.lower().split():
        case ["chat", player, "nim", take] if take.isdecimal():
            return f"@{player} {play(player, int(take))}"
        case ["data", player, "{d", line] if line.startswith("nim,"):
            take = line.split(",", 2)[2]
            return f"{{d Nim,{player},{play(player, int(take))}" if take.isdecimal() else None
    return None


command = ["natterboard", "link", sys.argv[1], "--name", "NimBot"]
pipe = subprocess.PIPE
with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as link:
    assert link.stdin and link.stdout
    for heard in link.stdout:
        if reply := answer(heard):
            print(reply, file=link.stdin, flush=True)
