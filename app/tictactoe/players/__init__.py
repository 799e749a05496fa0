"""Whoever plays without a person: the levels, Python bots and Gomocup programs."""

from tictactoe.play.seats import Seat
from tictactoe.players.base import Forfeit, Player
from tictactoe.players.levels import LevelPlayer

__all__ = ["Forfeit", "Player", "player_for"]


def player_for(seat: Seat) -> Player:
    assert seat.level
    return LevelPlayer(seat.level)
