"""Whoever plays without a person: the levels, Python bots and Gomocup programs."""

from tictactoe.players.base import Forfeit, Player
from tictactoe.players.python_bot import write_template
from tictactoe.players.seating import find_seat, player_for, refusal

__all__ = [
    "Forfeit",
    "Player",
    "find_seat",
    "player_for",
    "refusal",
    "write_template",
]
