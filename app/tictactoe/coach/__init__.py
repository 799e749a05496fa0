"""Why: reasons and reviews, as data."""

from typing import TYPE_CHECKING

from tictactoe.on_demand import OnDemand

if not TYPE_CHECKING:
    # The window names these at launch, but needs none until it is asked for advice.
    advice, proofs, reasons, review, verdicts = (
        OnDemand(f"{__name__}.{name}")
        for name in ("advice", "proofs", "reasons", "review", "verdicts")
    )
