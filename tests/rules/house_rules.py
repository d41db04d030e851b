"""The house rules, one at a time and mixed, as JSON and as the engine takes them."""

from rummikub.engine.rules.values.editions import OPTIONS

_BY_JSON_NAME = {option.json_name: option for option in OPTIONS.values()}

# Those that decide which plays are legal, each with no more beside it than it needs.
OF_PLAYS = {
    "ascendingRuns": {"ascendingRuns": True},
    "one-joker": {"maxJokersPerMeld": 1},
    "two-jokers": {"maxJokersPerMeld": 2, "jokers": 4},
    "three-jokers": {"maxJokersPerMeld": 3, "jokers": 4},
    "IGNORE": {"openingJokers": "IGNORE"},
    "FORBID": {"openingJokers": "FORBID"},
    "singleMeldOpening": {"singleMeldOpening": True},
    "NEW_MELDS_AND_TABLE": {"openingTurn": "NEW_MELDS_AND_TABLE"},
    "ANY_REPLACEMENT": {"jokerMelds": "ANY_REPLACEMENT"},
    "bothColors": {"bothColors": True, "jokerMelds": "KEEP_MEANING"},
}
OF_TURNS = {
    "drawTiles": {"drawTiles": 3},
    "playAfterDraw": {"playAfterDraw": True},
    "skipping": {"timeoutTiles": 0},
    "LAST_ROUND": {"emptyPool": "LAST_ROUND"},
    "STOP": {"emptyPool": "STOP"},
    "PENALTIES": {"gameScoring": "PENALTIES"},
}
HOUSE_RULES = OF_PLAYS | OF_TURNS


def mixed(dice, choices=HOUSE_RULES):
    """Some house rules, on top of any of the older rules about jokers and the opening."""
    rules = {
        "jokerMelds": dice.choice(["FREE", "KEEP_MEANING", "ADD_ONLY"]),
        "jokerReuse": dice.choice(["ANYWHERE", "NEW_MELD", "TWO_RACK_TILES", "RACK_TILES_FIRST"]),
        "openingTurn": dice.choice(["NEW_MELDS_ONLY", "THEN_TABLE"]),
    }
    for name in dice.sample(list(choices), dice.randint(2, len(choices) // 2)):
        if name == "bothColors" and rules["jokerMelds"] != "FREE":
            rules["bothColors"] = True
        else:
            rules |= choices[name]
    return rules


def as_options(rules):
    options = {_BY_JSON_NAME[name]: value for name, value in rules.items()}
    return {o.name: o.enum[value] if o.enum else value for o, value in options.items()}
