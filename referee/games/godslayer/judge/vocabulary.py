"""The words of a told turn, apart from the names of cards and players."""

from enum import Enum, auto


class Kind(Enum):
    """What a word or phrase does in a turn."""

    CARD = auto()
    VERB = auto()
    PLAYER = auto()
    NUMBER = auto()
    TIMES = auto()
    ANOTHER = auto()
    THE = auto()
    ALL = auto()
    IT = auto()
    """Stands for cards that were named before."""
    ANY_CARD = auto()
    RESOURCE = auto()
    PLACE = auto()
    IN_PLAY = auto()
    WITH = auto()
    FOR = auto()
    TO = auto()
    FROM = auto()
    FREE = auto()
    ALONE = auto()
    SAME_COPY = auto()
    GIVES = auto()
    """Follows a card that is spoken of for what it does."""
    ASIDE = auto()
    """Begins a remark, whose cards are only spoken of."""
    NOT = auto()
    HEDGE = auto()
    """Changes the meaning in a way that the judge does not follow."""
    AFTER = auto()
    BEFORE = auto()
    END = auto()
    AND = auto()
    THEN = auto()
    STOP = auto()
    FILLER = auto()
    UNKNOWN = auto()


# Phrases have _ for their spaces. Apostrophes are left out, and 's is dropped.
_VERBS = {
    "play": """play plays played playing put_down puts_down putting_down lay lays laid laying layed lay_down lays_down
        laid_down laid_out drop drops dropped dropping cast casts threw_down throw_down throws_down slapped_down slammed
        put_out brought_out puts_out plonked plopped deploy deploys deployed summon summons summoned opened_with
        opens_with started_with starts_with start_with led_with lead_with leads_with followed_with followed_up_with
        dumped dump dumps add adds added cashed_in cash_in cashes_in threw_in put_in chipped_in""",
    "buy": """buy buys bought buying buyed brought acquire acquires acquired acquiring recruit recruits recruited
        recruiting purchase purchases purchased purchasing hire hires hired afford""",
    "defeat": """defeat defeats defeated defeating fight fights fought fighting fighted kill kills killed killing slay
        slays slew slain slayed slaying attack attacks attacked attacking beat beats beaten beating beated beat_up hit
        hits hitting smash smashes smashed whack whacks whacked bash bashed took_out take_out takes_out taking_out
        took_down take_down takes_down taking_down took_on take_on takes_on finish_off finished_off finishes_off
        knocked_out knock_out knocks_out punched punch punches squashed crushed nuked battle battled battles vanquished
        dispatched smacked smack thumped bonked clobbered offed went_after goes_after down_goes down_went vs versus
        against dead died dies
        murdered""",
    "banish": """banish banishes banished banishing ban bans banned banning trash trashes trashed trashing exile exiles
        exiled got_rid_of get_rid_of gets_rid_of devour devours devoured devouring remove removes removed scrap scraps
        scrapped""",
    "take": """get gets got getting gotten take takes took taking grab grabs grabbed grabbing pick_up picks_up picked_up
        picking_up snag snags snagged nab nabs nabbed went_with went_for went_halves_on go_for goes_for gain gains
        gained gaining""",
    "have": """have has had having hold holds held holding ive_got have_got has_got hand_was hand_is hand_of hand_had
        hand_has was_dealt control controls own owns""",
    "use": "use uses used activate activates activated activating tap taps tapped trigger triggers triggered",
    "spend": "spend spends spent spending pay pays paid paying payed",
    "draw": "draw draws drew drawn drawing drawed redraw redrew redraws",
    "discard": "discard discards discarded discarding",
    "destroy": "destroy destroys destroyed destroying lose loses lost sacrifice sacrifices sacrificed",
    "choose": "choose chooses chose choosing chosen pick picks picked picking opted",
    "repeat": "did_the_same does_the_same do_the_same did_too does_too did_likewise ditto so_did so_does",
    "trade": "trade trades traded trading",
    "overload": "overload overloads overloaded overloading",
    "hunt": "hunt hunts hunted hunting",
    "answer": """return returns returned returning retrieve retrieves retrieved bring_back brings_back brought_back
        got_back get_back gets_back take_back takes_back took_back rebuilt""",
    "give": "gift gifts gifted send sends sent handed passed_it",
    "put": "put puts putting place places placed",
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_VALUED: dict[Kind, dict[str, str]] = {
    Kind.VERB: _VERBS,
    Kind.NUMBER: {str(number): word for number, word in enumerate(_NUMBERS.split())}
    | {"1": "one single", "2": "two couple pair double", "3": "three triple trio"},
    Kind.TIMES: {"1": "once", "2": "twice", "3": "thrice"},
    Kind.PLAYER: {
        "I": "i im ive id me you",
        "she": "he she hed him",
        "they": "they theyd theyve",
        "we": "we weve both_of_us each_of_us both_of_them each_of_them",
        "ally": "ally partner teammate team_mate",
        "opponent": "opponent opponents",
    },
    Kind.RESOURCE: {
        "runes": "rune runes money mana coins gold triangles",
        "strength": "strength power sword swords might_points damage str pow pwr",
        "honour": "honour honor honours honors point points crystal crystals gems vp pts",
    },
    Kind.PLACE: {
        "hand": "hand hands",
        "discard": "discard_pile discard_piles",
        "line": "centre center middle row line market",
        "play": "from_play",
        "void": "from_the_void in_the_void out_of_the_void from_void",
    },
}
_PLAIN: dict[Kind, str] = {
    Kind.ANOTHER: """another more again did_it_again did_that_again do_it_again does_it_again same_again
        second third fourth fifth 2nd 3rd 4th 5th other extra additional""",
    Kind.THE: "the my his her their our your that those these its this",
    Kind.ALL: "all everything whole entire the_lot rest remaining both each",
    Kind.IT: "it them em",
    Kind.ANY_CARD: "card cards something",
    Kind.IN_PLAY: """in_play into_play out already on_the_table on_table on_the_board on_board in_front_of_me
        in_front_of_her in_front_of_him last_turn earlier_turn previous_turn earlier from_before active down last_round
        turns_ago""",
    Kind.WITH: "with using w via thanks_to because_of courtesy_of",
    Kind.FOR: "for on into > =",
    Kind.TO: "to",
    Kind.FROM: "from off in",
    Kind.FREE: "free without_paying at_no_cost for_nothing",
    Kind.ALONE: "alone by_myself by_herself by_himself on_my_own on_her_own on_his_own both_costs both_halves",
    Kind.SAME_COPY: "same",
    Kind.GIVES: """gave gives give giving lets let letting allows allowed allowing makes made making grants granted
        provides provided generates generated produces produced reward effect ability bonus""",
    Kind.ASIDE: """says said say saying reckons thinks claims insists argues argued complained costs cost costing worth
        needs need needed because since cos cuz there replaced refilled flipped revealed flips flip comes_up turned_up
        turns_up popped_up pops_up came_out comes_out appears shows_up came_up appeared showed_up leaving kept keep
        keeps""",
    Kind.NOT: """not couldnt didnt dont doesnt never no without instead_of rather_than nothing skip skipped declined
        forgot""",
    Kind.HEDGE: """was_going_to was_gonna wanted_to meant_to would_have could_have wouldve couldve almost nearly cant
        cannot wouldnt shouldnt unless except actually_no wait sorry oops i_mean maybe or either next_turn next_go undo
        undid stole steal borrowed borrow lent lend shuffled reshuffled swapped empty back""",
    Kind.AFTER: "after by",
    Kind.BEFORE: "before",
    Kind.END: """end_turn end_my_turn end_the_turn ended_my_turn ended_the_turn ends_turn ends_her_turn ends_his_turn
        ended_turn ended_her_turn ended_his_turn new_hand fresh_hand next_hand back_up_to eot""",
    Kind.AND: ", + & ( ) - and plus also but so which while as_well_as along_with together_with followed_by",
    Kind.THEN: "; then next afterwards after_that after_which later finally lastly before_that",
    Kind.STOP: ". ! ? :",
    Kind.FILLER: """a an of is was were are be been being am do does did done doing will would could can may might
        should must ll just only even still too very really quite right well ok okay alright basically actually
        literally honestly obviously anyway like um uh er erm hmm oh ah yeah yes yep hey hi hello please pls plz thanks
        thank lol haha now first firstly start started starts begin began turn go goes went round game time times last
        final new fresh big little old good nice great cool bad stupid silly nasty shiny lovely poor trusty lone left
        leftover leftovers over spare change total altogether together up at as about around if whether when what how
        why who where here legal illegal allowed_to legit fine fair valid correct wrong cheating cheat cheated rule
        rules move question judge referee ref enough exactly straight away immediately instantly right_away able managed
        decided decide decides wanted want wants wanna tried try tries trying going gonna think thought guess sure know
        see look looks mean means meant remember us myself herself himself themselves ourselves some few several bunch
        any anything else thing things stuff hero heroes construct constructs monster monsters banner faction factions
        mechana lifebound enlightened void deck pile piles side supply pool stack table board starter starting basic
        ones unite ally_unite kinship defiance trance truce last_stand linkage top extra_turn another_turn
        by_mistake my_mistake
        end ended ends near pass passed finish finished way lot than ago per apiece split between sitting lying
        available mum mummy mom mommy dad daddy brother sister friend wife husband son daughter guy dude man mate bro
        player yay wow boom bam usual normal normally happened happens happen counts count u ur n thats whats isnt wasnt
        team allies partners teammates alliance suppose say_i though although however until much many long short story
        unplayed unused unspent halves half jointly everyone everybody others whatever happy sad annoyed argument
        dispute problem issue case point_is tonight today yesterday night morning spot slot space seat whoa yo man_alive
        totally simply clearly apparently""",
}

MEANINGS: dict[tuple[str, ...], tuple[Kind, str]] = {
    tuple(phrase.split("_")): (kind, phrase) for kind, phrases in _PLAIN.items() for phrase in phrases.split()
} | {
    tuple(phrase.split("_")): (kind, value)
    for kind, values in _VALUED.items()
    for value, phrases in values.items()
    for phrase in phrases.split()
}
"""Each phrase's kind, and its value: a verb, a number, a resource, a place, or else the phrase itself."""
LONGEST_PHRASE = max(map(len, MEANINGS))
BREAKS = (Kind.AND, Kind.THEN, Kind.STOP)
ACTIONS = ("play", "buy", "defeat", "banish")
SPENDING = ("buy", "defeat")
STAYING = ("construct", "banner")
BEFORE_A_CARD = (Kind.NUMBER, Kind.THE, Kind.ANOTHER, Kind.ALL, Kind.SAME_COPY, Kind.UNKNOWN)
