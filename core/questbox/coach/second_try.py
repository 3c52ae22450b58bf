"""Judging another move at one of a review's moments, by the same trials as the review."""

from questbox.coach.document_types import Moment, SecondTry
from questbox.coach.trials import Decision, Gap, Judge, Trial
from questbox.engine.errors import MoveError
from questbox.match.reasons import reason_for
from questbox.match.seat import Seat


def second_try(past: Seat, moment: Moment, text: str) -> SecondTry:
    """`past` is the player just before the moment's move. A MoveError if `text` is no legal move there."""
    tried, played, better = map(past.position.judge, (text, moment["played"], moment["better"]))
    if tried.is_chat:
        raise MoveError("Nobody listens here. Try a move.")
    guess, chance_as_played = past.guess(), moment["chance"] - moment["loss"]
    if tried == better:  # it has been measured, and one review must not give two figures for it
        gap = Gap(moment["loss"], moment["error"], moment["chance"], moment["playouts"])
    elif tried == played:
        gap = Gap(0.0, 0.0, chance_as_played, moment["playouts"])
    else:
        decision = Decision(moment["at"], moment["round"], past.view(), played, [])
        gap = Judge(past, 0, lambda share: None).compare(Trial(decision, tried), moment["playouts"])
    result: SecondTry = {
        "move": tried.spell(guess, past.id),
        "verdict": "played" if tried == played else "same",
        "chance": round(min(1.0, max(0.0, chance_as_played + gap.loss)), 3),
        "reason": "",
        "is_best": not gap._replace(loss=moment["loss"] - gap.loss).is_mistake,
    }
    if tried == better or gap.is_mistake:
        result["verdict"] = "better"
        result["reason"] = reason_for(past.advisor, guess, past.id, tried, "It won more of the trial games")
        return result
    result["is_best"] = False
    if gap._replace(loss=-gap.loss).is_mistake:
        meaning = tried.explain(guess, past.id)
        result["verdict"] = "worse"
        result["reason"] = f"It won fewer of the trial games{f' ({meaning})' if meaning else ''}."
    elif tried != played:
        result["reason"] = "The trial games cannot tell the two apart."
    return result
