"""Whoever plays without a person: the levels, Python bots and Gomocup programs."""

from tictactoe.players.base import Forfeit, Player
from tictactoe.players.seating import find_seat, player_for, refusal
from tictactoe.players.template import write_template

__all__ = [
    "Forfeit",
    "Player",
    "find_seat",
    "player_for",
    "refusal",
    "write_template",
]
