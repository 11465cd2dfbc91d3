"""A question's phases, and what the room sees and hears in each.

The children think on the move: the music plays through the question and its answers. Each answer's
islands are named and lit by themselves, so the voice alone is enough, and so are plain lights.
"""

from msgspec.structs import replace

from hopbox.floor import dance
from hopbox.floor.host import FloorHost, finish, how_to_stamp, seconds_left
from hopbox.floor.scene import Blank, Cue, Named, Sign, Text, text
from hopbox.gamekit import (
    LETTERS_A_SECOND,
    Action,
    Begin,
    EndGame,
    Flip,
    Icon,
    Intent,
    Phase,
    View,
    Words,
)

from . import GAME, PICTURE, plan
from .intents import AskAgain
from .plan import Draft, Flow
from .questions.own import in_its_voice
from .questions.question import Answer, Question
from .rules import Ask, Hard, Quiz

COLOURS = ("#e02020", "#2060e0", "#20a040", "#f0a000")  # of the answers, in their order
MOST_AT_THE_DESK = 12  # With more cards than this, the islands come one at a time.
SHORT = 60  # letters, of a question that is said a second time
ROOM_FOR_A_PICTURE = 40  # letters, of a question on the OLED
POINTING_SECONDS = (2.0, 5.0)
CROSSING_SECONDS = 2.0  # more than in a dance, where the nearest island will do
CHEER_SECONDS = 8.0  # in which the last cards can still be tapped
FUNNY = {
    "jelly": Icon("waves", 0xF078D),
    "chicken": Icon("bird", 0xF15C6),
    "spaghetti": Icon("pasta", 0xF1160),
    "guitar": Icon("guitar-electric", 0xF02C4),
    "monkey": Icon("emoticon-tongue", 0xF01F9),
    "windmill": Icon("wind-turbine", 0xF0DA5),
    "puppy": Icon("dog", 0xF0A43),
    "drums": Icon("hand-clap", 0xF194B),
    "bubbles": Icon("chart-bubble", 0xF05E3),
    "washing": Icon("washing-machine", 0xF072A),
    "octopus": Icon("hand-wave", 0xF1821),
    "juggler": Icon("circle-multiple", 0xF0B38),
}


def thinking_seconds(draft: Draft) -> float:
    return 0.6 * dance.pace(draft).factor ** 2


def offer_next(draft: Draft) -> str:
    part = draft.flow.part + 1
    if part >= len(plan.dealt(draft, plan.question(draft))):
        return "dancing"
    draft.flow = replace(draft.flow, part=part)
    return "offering"


def tell(draft: Draft) -> None:
    plan.take_notes(draft)
    asked = plan.question(draft)
    islands = plan.dealt(draft, asked)[asked.right]
    by_hand = not draft.cards and not all(player.key for player in draft.players())
    answer = asked.whole or asked.right.words
    draft.do(Ask(asked.shown, answer, islands, draft.flow.coming[0], by_hand))
    draft.flow = replace(draft.flow, part=0)


def waves(draft: Draft) -> int:
    """How many times some of the children are called to the desk."""
    crowded = draft.cards and len(draft.players()) > MOST_AT_THE_DESK
    return len(draft.game.stamping) if crowded else 1


def stamping_seconds(draft: Draft) -> float:
    at_once = len(draft.players()) / waves(draft)
    return max(6.0, min(12.0, 1 + 0.65 * at_once)) * max(1.0, dance.pace(draft).factor)


def after_stamping(draft: Draft) -> str:
    flow = draft.flow
    if flow.part + 1 < waves(draft):
        draft.flow = replace(flow, part=flow.part + 1)
        return "stamping"
    longer = _letters(plan.question(draft, 1)) - _letters(plan.question(draft))
    # The next may have one answer more, and longer music.
    needed = draft.played - flow.began + longer / LETTERS_A_SECOND + 8
    return "asking" if seconds_left(draft) > needed + CHEER_SECONDS else "cheering"


def end(draft: Draft) -> None:
    plan.take_notes(draft)
    finish(draft)


DANCE = dance.phases("telling", lambda draft: dance.music_seconds(draft, POINTING_SECONDS))
ON_THE_MOVE = Phase(after_call=thinking_seconds, then="offering", music=True, moving=True)


class QuizHop(FloorHost[Quiz, Flow]):
    flow = Flow
    phases = {
        "explaining": Phase(after_call=1, then="asking"),
        "asking": replace(ON_THE_MOVE, begin=plan.next_question),
        "offering": replace(ON_THE_MOVE, then=offer_next),
        **DANCE,
        "finding": replace(
            DANCE["finding"], seconds=lambda draft: dance.pace(draft).finding + CROSSING_SECONDS
        ),
        "telling": Phase(begin=tell, after_call=0.3, then="stamping"),
        "stamping": Phase(seconds=stamping_seconds, then=after_stamping, music=True, moving=True),
        "cheering": Phase(seconds=CHEER_SECONDS, then=end, music=True, moving=True),
    }

    def act(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case Begin():
                draft.flow = Flow(briefly=intent.briefly, star=intent.star)
                plan.begin(draft)
            case EndGame():
                plan.take_notes(draft)
            case AskAgain() | Flip():
                if _can_be_marked(draft):
                    draft.do(Hard())
                return
        super().act(draft, intent)

    def before_leaving(self, draft: Draft) -> None:
        plan.take_notes(draft)

    def view(self, draft: Draft) -> View:
        view = super().view(draft)
        if draft.game.over or not draft.game.asked:
            return view
        which = "again" if draft.phase in ("telling", "stamping", "cheering") else "last-again"
        again = Action(AskAgain(), f"action.quiz-{which}", _can_be_marked(draft))
        return replace(view, actions=(*view.actions, again))

    def turn(self, draft: Draft) -> int:
        return draft.flow.number

    def cue(self, draft: Draft) -> Cue:
        coming = [plan.question(draft, ahead) for ahead in range(len(draft.flow.coming))]
        soon = tuple(blank for each in coming for blank in _fresh(each))
        match draft.phase:
            case "explaining":
                cue = _explaining(draft)
            case "telling":
                cue = _telling(draft, coming[0])
            case "stamping":
                cue = _stamping(draft, coming[0])
            case "cheering":
                cheer = (text("tell.quiz-over", count=len(draft.game.asked)), text("tell.quiz-bow"))
                cue = Cue(heading=text("cue.quiz-over"), picture=PICTURE, say=cheer, mood="joy")
                cue = replace(cue, effect="winner")
            case _:
                cue = _thinking(draft, coming[0], super().cue(draft))
        return replace(cue, soon=soon)


def _explaining(draft: Draft) -> Cue:
    say = [text("tell.quiz-briefly" if draft.flow.briefly else "lesson.quiz-hop")]
    if draft.flow.star and (star := draft.birthday_child()):
        say.append(text("tell.quiz-star", name=star))
    listed = draft.own_list(draft.chosen_list(GAME.lists))
    detail = listed.name if listed else None
    return Cue(heading=text("preset.quiz-hop"), picture=PICTURE, say=(*say,), detail=detail)


def _thinking(draft: Draft, asked: Question, danced: Cue) -> Cue:
    """From the question to the freeze. `danced` is what a plain dance would show."""
    dealt = plan.dealt(draft, asked)
    signs = tuple(
        Sign(islands, answer.words, answer.picture, answer.colour or colour)
        for (answer, islands), colour in zip(dealt.items(), COLOURS, strict=False)
    )
    cue = replace(danced, heading=asked.shown, picture=asked.picture)
    match draft.phase:
        case "asking":
            move = text(f"move.{danced.move}")
            listen = text("tell.quiz-listen")
            if not asked.picture and len(asked.shown) <= ROOM_FOR_A_PICTURE:
                cue = replace(cue, picture=PICTURE)  # The move's own would look like a clue.
            return replace(cue, say=(move, 0.5, listen, asked.said))
        case "offering":
            part = min(draft.flow.part, len(dealt) - 1)
            answer, islands = [*dealt.items()][part]
            offer = text("tell.quiz-offer", answer=_said(answer), islands=_either(draft, islands))
            shown = signs[: part + 1]
            maybe = text("cue.quiz-maybe", answer=answer.words)
            return replace(cue, say=(offer,), detail=maybe, signs=shown, lit=islands)
        case "dancing":
            again = (asked.said,) if len(asked.shown) <= SHORT and not asked.whole else ()
            return replace(cue, say=(*again, text("tell.quiz-point")), signs=signs)
        case "warned":
            return replace(cue, signs=signs)
        case "finding":
            crowded = draft.flow.each > 2
            go = (text("tell.quiz-go"), *([text("tell.quiz-spread")] if crowded else ()))
            return replace(danced, heading=text("cue.quiz-go"), say=go, signs=signs)
    return replace(danced, signs=signs)


def _telling(draft: Draft, asked: Question) -> Cue:
    right, islands = asked.right, draft.game.stamping
    named = tuple(_island(draft, island) for island in islands)
    return Cue(
        heading=asked.whole or right.words,
        picture=right.picture,
        say=(text("tell.quiz-right", answer=_said(right), islands=named),),
        mood="joy",
        signs=(Sign(islands, right.words, right.picture, right.colour),),
        effect="right",
    )


def _stamping(draft: Draft, asked: Question) -> Cue:
    flow, told = draft.flow, _telling(draft, asked)
    order = draft.chance("funny").sample([*FUNNY], len(FUNNY))
    funny = order[(flow.number * waves(draft) + flow.part) % len(order)]
    called, islands = how_to_stamp(draft), draft.game.stamping
    if waves(draft) > 1:
        islands = (islands[flow.part],)
        called = text("tell.quiz-wave", island=_island(draft, islands[0]))
    else:
        called = text("tell.quiz-yours", stamp=called)
    say = (called, text("tell.quiz-others", move=text(f"tell.quiz-funny-{funny}")))
    heading = Words(draft.language)(f"tell.quiz-funny-{funny}")
    funny_cue = replace(told, heading=heading, picture=FUNNY[funny], move=funny)
    return replace(funny_cue, say=say, lit=islands, effect="wrong")


def _island(draft: Draft, marker: int) -> Blank:
    """By its picture alone where that has a word, since up to ten are named for each question."""
    picture = f"picture.{draft.theme.islands[marker - 1].icon.name}"
    if Words(draft.language).has(picture):
        return text(picture)
    return text("tell.quiz-island", island=Named(marker))


def _either(draft: Draft, markers: tuple[int, ...]) -> Text:
    first, *between, last = (_island(draft, marker) for marker in markers)
    for each in between:
        first = text("tell.quiz-comma", first=first, last=each)
    return text("tell.quiz-or", first=first, last=last)


def _said(answer: Answer) -> Blank:
    return in_its_voice(answer.words, answer.language)


def _fresh(asked: Question) -> list[Blank]:
    """Sorted, since the pages are sent this, and must not learn which answer is right."""
    answers = sorted((asked.right, *asked.wrong), key=lambda answer: answer.words)
    return [*asked.fresh, *map(_said, answers)]


def _letters(asked: Question) -> int:
    """Roughly, of all that is said about it."""
    answers = (asked.right, asked.right, *asked.wrong)
    return 2 * len(asked.shown) + sum(len(answer.words) + 40 for answer in answers)


def _can_be_marked(draft: Draft) -> bool:
    return bool(draft.game.asked) and not draft.game.asked[-1].marked and not draft.game.over


HOST = QuizHop()
