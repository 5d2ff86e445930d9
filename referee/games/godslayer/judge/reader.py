"""Reading a turn as someone would tell it.

A verb holds until the next one, and each card takes its part from that verb and from the words around it. Whatever is
guessed or passed over, and could change the ruling, is recorded as a doubt.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.common.names import suggestion
from generator.common.problems import UserError
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects.choosing import Choose
from referee.games.godslayer.judge import references
from referee.games.godslayer.judge.card_words import read_card
from referee.games.godslayer.judge.implied import fill_in
from referee.games.godslayer.judge.steps import MOST_CARDS, MOST_CHARACTERS, UNSEEN, Claim, Step, Telling, ToldTurn
from referee.games.godslayer.judge.tokens import CardNames, Token, tokens_of
from referee.games.godslayer.judge.vocabulary import ACTIONS, BEFORE_A_CARD, BREAKS, SPENDING, STAYING, Kind

_EXAMPLE = '"I played 3 CARD, then bought CARD"'


def read_turn(text: str, in_play: Sequence[str], config: Config, players: Collection[str]) -> ToldTurn:
    """Each of `in_play` is 'CARD' or 'WHO: CARD'."""
    if len(text) + sum(map(len, in_play)) > MOST_CHARACTERS:
        raise UserError(f"The turn is over the limit of {MOST_CHARACTERS:,} characters.")
    names, reading = CardNames(config.cards), ToldTurn()
    for typed in in_play:
        try:
            reading.standing += _read_in_play(tokens_of(typed, names, players), config, reading)
        except UserError as error:
            raise UserError(f"--in-play '{' '.join(typed.split())[:80]}': {error}") from None
    _read_words(Telling(tokens_of(text, names, players), config, reading))
    fill_in(reading, config)
    if not reading.steps:
        unknown = f" {_no_such_card(reading.skipped[0], config)}" if reading.skipped else ""
        raise UserError(f"Give the turn's steps, as in {_EXAMPLE}.{unknown}")
    if sum(len(step.cards) for step in (*reading.steps, *reading.standing)) > MOST_CARDS:
        raise UserError(f"The turn is over the limit of {MOST_CARDS} cards.")
    return reading


def _read_in_play(tokens: list[Token], config: Config, reading: ToldTurn) -> list[Step]:
    own = ToldTurn(doubts=reading.doubts, notes=reading.notes)
    _read_words(Telling(tokens, config, own, verb="in play"))
    if own.skipped or not own.steps:
        raise UserError(_no_such_card(" ".join(own.skipped), config))
    for card in (card for step in own.steps for card in step.cards if card.type not in STAYING):
        raise UserError(f"{card.name} is a {card.type}. Only constructs and Banners stay in play.")
    return [replace(step, verb="in play") for step in own.steps]


def _no_such_card(typed: str, config: Config) -> str:
    return f"There is no card called '{typed[:40]}'. {suggestion(typed, [card.name for card in config.cards])}"


def _read_words(told: Telling) -> None:
    for at, token in enumerate(told.tokens):
        told.at = at
        if at not in told.used:
            _take(told, token)
    _leave_verb(told)


def _leave_verb(told: Telling) -> None:
    """A verb that never met its card is a doubt."""
    if told.lone_verb:
        told.doubt(f"The judge could not tell which card goes with '{told.lone_verb.text}'.")
    told.lone_verb, told.recipient = None, ""


def _take(told: Telling, token: Token) -> None:
    match token.kind:
        case Kind.CARD if told.is_negated:
            told.doubt(f"Left out '{token.text}', which seems not to have happened.")
        case Kind.NUMBER | Kind.ANOTHER | Kind.TIMES | Kind.ANY_CARD if told.is_negated:
            pass
        case Kind.CARD:
            read_card(told, token)
        case Kind.VERB if token.value == "repeat":
            references.repeat_for_ally(told, token)
        case Kind.VERB if token.value in ("trade", "overload"):
            if not told.is_negated:
                references.read_option(told, token)
        case Kind.VERB:
            _new_verb(told, token)
        case Kind.PLAYER:
            _player(told, token)
        case Kind.NUMBER | Kind.ANOTHER:
            references.read_number(told, token)
        case Kind.TIMES:
            references.read_times(told, token)
        case Kind.IT | Kind.ALL:
            references.read_pronoun(told, token)
        case Kind.ANY_CARD:
            references.read_any_card(told, token)
        case Kind.RESOURCE:
            _resource(told, token)
        case Kind.AND | Kind.THEN | Kind.STOP:
            _break(told, token)
        case Kind.UNKNOWN:
            _unknown(told, token)
        case Kind.WITH | Kind.FOR | Kind.FROM | Kind.ASIDE | Kind.GIVES:
            _preposition(told, token)
        case _:
            _modifier(told, token)


def _break(told: Telling, token: Token) -> None:
    """'And' may carry a list on, whereas 'then' and a full stop end it."""
    told.is_negated = False
    if told.last and told.last.verb == "destroy" and told.last.who == told.who:  # An opponent is named only in passing.
        told.who = next((step.who for step in reversed(told.steps) if step.verb in ACTIONS), told.who)
    is_list = token.kind is Kind.AND and token.value not in ("but", "so", "which", "while", ")")
    after = told.next_but(*BEFORE_A_CARD)
    ends_remark = token.value == "," and told.role == "mention"
    if ends_remark or not (is_list and told.role_has_card and after.kind is Kind.CARD):
        told.role = ""
    if token.value == "(" and told.peek(-1).kind is Kind.CARD and after.kind is Kind.CARD and told.verb in SPENDING:
        told.role, told.open = "with", None  # "bought the Golem (two Mystics)"
    if token.kind is Kind.AND:
        return
    told.open, told.insert_at, told.is_new_sentence = None, None, True
    told.place, told.is_already = "", False
    told.is_ordered = token.kind is Kind.THEN and token.value != "before_that"
    if token.value == "before_that":
        told.doubt(f"The judge passed over '{token.text}', and took the steps in the order told.")
    if token.kind is Kind.STOP:
        told.verb = told.verb if told.verb in (*ACTIONS, "take", "in play") else ""
        told.sentence_start = len(told.steps)


def _new_verb(told: Telling, token: Token) -> None:
    verb, after = token.value, told.next_but(Kind.TO)
    if verb in ("have", "take", "choose", "spend") and after.kind is Kind.VERB and told.peek(1).kind is not Kind.AND:
        return  # "had to discard", "chose to buy"
    is_noun = told.peek(-1).kind in (Kind.WITH, Kind.THE, Kind.CARD)
    if verb == "hunt" and is_noun and told.last and told.verb == told.last.verb == "defeat":
        told.last.detail = "void"  # "killed the Wisp with the hunt"
        return
    _leave_verb(told)
    if verb in SPENDING and len(told.who) > 1 and told.peek(-1).value in ("each", "both"):
        told.doubt("Took that as one step by both allies. If each did it alone, tell their steps apart.")
    told.is_hunting = verb == "hunt" or (verb == "defeat" and told.is_hunting and told.verb_at >= told.at - 2)
    verb = "defeat" if verb == "hunt" else verb
    if verb in (*ACTIONS, "answer") and not told.is_negated and told.peek(1).kind is not Kind.NOT:
        told.lone_verb = token
    told.verb, told.verb_at, told.role, told.open, told.is_new_sentence = verb, told.at, "", None, False
    if verb in ("draw", "discard") and not told.is_negated:
        objects = (Kind.CARD, Kind.ANY_CARD, Kind.NUMBER, Kind.ANOTHER, Kind.IT)
        clause = told.clause(1)
        if any(each.kind in (Kind.ALL, Kind.END) or each.value == "hand" for each in clause[:3] if verb == "draw"):
            told.add("end", [], token)
        elif not any(each.kind in objects for each in clause[:3]):
            told.add(verb, [UNSEEN], token).detail = "unsaid"


def _player(told: Telling, token: Token) -> None:
    name, before = token.value, told.peek(-1)
    if name == "ally" and told.peek(1).kind is Kind.PLAYER and told.peek(1).value != "I":
        return  # "my partner Bob"
    lead = told.peek(-2) if before.kind is Kind.THE else before
    bought = told.last if told.last and told.last.verb == "buy" else None
    is_given = lead.value in ("for", "to", "into") or (lead.value == "in" and token.is_possessive)
    if bought and (is_given or (lead.is_verb("give") and told.peek(1).kind is not Kind.NUMBER)):
        bought.detail, bought.end = "" if name == "I" and "I" in (*bought.who, "I")[:1] else name, token.end
        return
    if lead.kind in (Kind.GIVES, Kind.FOR, Kind.FROM, Kind.TO, Kind.WITH) or lead.is_verb("take", "buy", "destroy"):
        if lead.is_verb("buy", "take") and name != "I" and not token.is_possessive:
            told.recipient = name
        if token.is_possessive and told.peek(1).kind is Kind.CARD and lead.kind is Kind.WITH:
            told.doubt(f"Took the card after '{token.text}' as the acting player's own.")
        return
    who, offset = [name], 1
    while told.peek(offset).value in ("and", "+", "&") and lead.kind in BREAKS:
        offset += 1 + (told.peek(offset + 1).kind is Kind.THE)
        if told.peek(offset).kind is not Kind.PLAYER:
            break
        who.append(told.peek(offset).value)
        told.used.add(told.at + offset)
        offset += 1
    if told.peek(offset).kind is Kind.ASIDE or (token.is_possessive and told.peek(1).kind is Kind.RESOURCE):
        told.named = told.named if name in ("I", "she", "they", "we") else (name,)
        return  # "Bob says"
    if name == "she":
        new = told.named or (told.who if told.who not in (("I",), ("we",)) else ("ally",))
        new = told.who if new == ("ally",) and told.config.team_size == 1 else new
        others = {each for step in told.steps for each in step.who} - {"I", "we", "ally", *new}
        if others and new != ("ally",) and told.config.team_size > 1:
            told.doubt(f"Took '{token.text}' to mean {new[0]}.")
    elif name in ("they", "we"):
        new = ("we",) if told.config.team_size > 1 else told.who
    else:
        new = tuple(who)
        told.named = new if len(new) == 1 and name != "I" else told.named
    if new != told.who:
        told.who, told.open = new, None
        if told.peek(offset).kind is not Kind.VERB and told.verb not in ("play", "in play"):
            told.verb = ""
    if told.role == "with" or told.peek(offset).kind is Kind.VERB:
        told.role = ""


def _preposition(told: Telling, token: Token) -> None:
    """These words set the role of the cards that follow them."""
    if token.value == "on" and told.is_hunting and told.lone_verb:
        return  # "used the hunt on a Wisp"
    if token.kind is Kind.WITH:
        told.role = "with"
    elif token.kind is Kind.FROM:
        told.role = "mention" if told.verb not in ("have", "") else told.role
        told.role = "with" if told.peek(-1).kind is Kind.RESOURCE or token.value == "off" else told.role
    elif token.kind is Kind.ASIDE:
        told.role = "mention"
    elif token.kind is Kind.FOR and told.verb not in ("banish", "answer", "in play", "draw"):
        told.role = "take" if told.verb not in SPENDING else "with"
    elif token.kind is Kind.GIVES:
        after = told.next_but(Kind.THE)
        if told.peek(1).kind is Kind.IT:
            told.verb = "give"
        elif after.kind is Kind.PLAYER and after.value not in ("I", "she", "they", "we", *told.who):
            told.doubt(f"The judge passed over what was said with '{token.text}' about another player.")
        told.role = "take" if told.verb != "give" else ""
    else:
        return
    told.open, told.role_has_card = None, False


def _modifier(told: Telling, token: Token) -> None:
    last = told.last
    match token.kind:
        case Kind.NOT:
            told.is_negated = True
        case Kind.HEDGE:
            told.doubt(f"The judge passed over '{token.text}'.")
        case Kind.SAME_COPY if told.next_but(*BEFORE_A_CARD).kind in BREAKS:
            told.doubt("The judge could not tell what 'the same' means.")
        case Kind.END:
            told.add("end", [], token)
        case Kind.AFTER if last and len(told.steps) > told.sentence_start:
            if (actor := told.next_but(Kind.THE)).kind is Kind.PLAYER and actor.value not in ("she", *told.who):
                told.doubt(f"Took any step that follows '{token.text} {actor.text}', and names nobody, as theirs.")
            if told.next_but(Kind.PLAYER, Kind.THE).kind is Kind.VERB:
                told.insert_at = told.steps.index(last)
        case Kind.BEFORE if len(told.steps) == told.sentence_start:
            told.doubt(f"The judge passed over '{token.text}', and took the steps in the order told.")
        case Kind.FREE if last and last.verb in SPENDING and told.peek(1).kind is not Kind.CARD:
            told.split_last(last).is_free = True
        case Kind.ALONE if bought := told.latest("buy"):
            bought.is_alone = True
        case Kind.PLACE if token.value == "void":
            before = told.peek(-2 if told.peek(-1).value in ("that", "which") else -1)
            if last and last.verb == told.verb == "defeat" and before.kind is Kind.CARD and not last.detail:
                told.split_last(last).detail = "void"  # "The Newt in the Void" is hunted.
            elif last and last.verb == "defeat" and not last.detail:
                told.doubt(f"The judge could not tell which card '{token.text}' goes with.")
        case Kind.PLACE if token.value == "discard" and last and _is_taken_back(told, last):
            step = told.split_last(last)
            if step.verb == "play" and step.cards[0].type == "hero":
                told.steps.insert(told.steps.index(step), replace(step, verb="answer", cards=[*step.cards]))
            else:
                step.verb = "answer"
        case Kind.PLACE if _leads_to_banish(told):
            told.place, told.role = token.value, ""
        case Kind.PLACE if last and last.verb == "banish" and told.verb == "banish":
            if told.peek(1).kind is not Kind.CARD:
                last.detail, last.end, told.open = last.detail or token.value, token.end, None
                told.role = ""
        case Kind.PLACE if last and last.verb == "buy" and token.value == "hand" and told.verb == "put":
            told.doubt("The judge passed over what was said about putting a card in the hand.")
        case Kind.PLACE if told.latest("banish") and told.verb not in (*SPENDING, "take", "put", "give", "answer"):
            told.doubt(f"The judge could not tell which card '{token.text}' goes with.")
        case Kind.IN_PLAY:
            _in_play(told, token)


def _is_taken_back(told: Telling, last: Step) -> bool:
    """Whether an effect fetched the last card, as in 'played the Grand Design from my discard pile'."""
    before = told.peek(-len(told.run(-1, (Kind.FROM, Kind.THE, Kind.IN_PLAY))) - 1)
    is_from = any(each.value == "from" for each in told.clause(-1)[:2]) and before.kind is Kind.CARD
    return is_from and last.verb in ("play", "buy", "hold") and bool(last.cards)


def _leads_to_banish(told: Telling) -> bool:
    """Whether a place is named before the card that leaves it."""
    if told.verb == "banish" and told.lone_verb:
        return True
    has_card = any(each.kind in (Kind.CARD, Kind.ANY_CARD, Kind.IT) for each in told.clause(-1))
    has_card |= told.peek(1).value == ")"
    after = told.next_but(Kind.PLAYER, Kind.AND, *BEFORE_A_CARD)
    is_joined = any(each.value != "," for each in told.run(1, [Kind.AND]))
    is_banish_next = after.is_verb("banish") or (told.verb == "banish" and after.kind is Kind.CARD)
    return is_banish_next and not (has_card or is_joined)


def _in_play(told: Telling, token: Token) -> None:
    last, is_past = told.last, token.value.endswith(("turn", "earlier", "before", "round", "ago", "already"))
    is_near = any(each.kind is Kind.CARD for each in told.clause(-1)) or told.peek(-1).value == "("
    is_near |= told.peek(-1).value == "which"
    if last and is_near and last.cards and last.cards[-1].type in STAYING:
        is_told = told.verb in ("play", "put", *SPENDING) and last.verb != "with"
        if (is_past or not is_told) and last.verb not in ("banish", "destroy", "use", "mention"):
            others = [at + 1 for at, card in enumerate(last.cards) if card.type not in STAYING]
            told.split_last(last, None if is_told else max(others, default=0)).verb = "in play"
        elif last.verb == "banish":
            last.detail = "play"
        elif last.verb == "buy" and told.verb == "put":
            told.doubt("The judge passed over what was said about putting a card into play.")
    elif last and is_near and last.verb == "banish" and token.value == "in_play":
        last.detail = "play"
    elif is_near and token.value.endswith(("turn", "round", "ago")):
        told.doubt(f"The judge passed over '{token.text}', and took those cards as part of this turn.")
    elif told.next_but(*BEFORE_A_CARD).kind is Kind.CARD and not is_near:
        told.role, told.open = "with", None
    elif is_past and (told.peek(1).is_verb("play") or any(each.value == "this" for each in told.tokens[told.at :])):
        told.is_already = True
    elif is_past and token.value != "already" and told.next_but(Kind.PLAYER).kind is Kind.VERB:
        told.doubt(f"The judge passed over '{token.text}', and took what follows as part of this turn.")


def _unknown(told: Telling, token: Token) -> None:
    told.reading.skipped.append(token.text)
    before, after = told.clause(-1), told.clause(1)
    known = [each for each in before if each.kind not in BEFORE_A_CARD]
    is_object = known[0].is_verb(*ACTIONS) if known else told.open is not None and bool(before)
    is_object = is_object and not told.is_negated and bool(known or before[-1].kind is Kind.NUMBER)
    following = told.next_but(Kind.UNKNOWN)
    words = " ".join(each.text for each in (token, *told.run(1, [Kind.UNKNOWN])))
    if following.match and not following.match.is_whole and is_object:  # "Sea Tyrant" is not the Wind Tyrant.
        name = following.match.cards[0].name.casefold().removeprefix("the ")
        if not name.startswith(following.text[:3].casefold()):
            raise UserError(_no_such_card(f"{words} {following.text}", told.config))
    if is_object and known and told.next_but(*BEFORE_A_CARD).kind in (*BREAKS, Kind.WITH, Kind.FOR, Kind.FROM):
        raise UserError(_no_such_card(words, told.config))
    telling = (Kind.CARD, Kind.NUMBER, Kind.IT, Kind.ANOTHER, Kind.TIMES, Kind.VERB)
    is_alone = not before and not after and told.open is not None
    is_amid_steps = told.peek(1).kind is not Kind.ASIDE and any(each.match for each in told.tokens[told.at :])
    if is_alone or is_amid_steps or any(each.kind in telling for each in (*before, *after)):
        told.doubt(f"The judge passed over '{token.text[:40]}', which it does not know.")


def _resource(told: Telling, token: Token) -> None:
    """It may end an amount, as in '2 more runes', or name an option, as in 'chose runes' and 'CARD for runes'."""
    back = 2 if told.peek(-1).kind is Kind.ANOTHER else 1
    if is_amount := told.peek(-back).kind is Kind.NUMBER:
        told.reading.claims.append(Claim(told.peek(-back).number, token.value))
    played = set(told.last.cards) if told.last and told.last.verb == "play" else set()
    options = [dict(each.options) for card in played for each in card.effects.others if isinstance(each, Choose)]
    is_for = told.peek(-1 - is_amount).value == "for" and len(played) == 1
    if told.verb == "choose" and not told.is_negated and told.verb_at >= told.at - 5:
        told.add("choose", [], token).detail = token.value
        told.verb = "play"
    elif is_for and any(token.value in each for each in options):
        told.add("choose", [], token).detail = token.value
