import pytest

from tests.support.designs import build, game, refusal

BOX = [5, 5, 50, 20]
CARDS = [{"name": "Ember"}, {"name": "Frost"}]


def test_a_misspelt_field_in_a_layout_is_reported_once(tmp_path):
    (problem,) = refusal(game(tmp_path, CARDS, [{"text": "{{ card.nmae }}", "box": BOX}])).splitlines()
    assert "the layout asks for 'nmae', which nothing has, but 'Ember' has 'name'" in problem


def test_a_misspelt_field_of_a_board_is_reported_at_its_line(tmp_path):
    problem = refusal(game(tmp_path, board={"size": "90 x 90", "gird": [3, 3]}))
    assert "game.yaml:3: the layout asks for 'grid'" in problem


def test_similar_fields_that_both_exist_are_no_mistake(tmp_path):
    cards = [{"name": "A", "wind": 1}, {"name": "B", "wand": 2}]
    page, _ = build(game(tmp_path, cards, [{"text": "<{{ card.wind }}/{{ card.wand }}>", "box": BOX}]))
    assert "<1/>" in page.text and "</2>" in page.text


@pytest.mark.parametrize(("text", "cure"), [("card.name", '"{{ card.name }}"'), ("{{ name }}", "'card.name'?")])
def test_a_field_written_wrongly_gets_the_right_form(tmp_path, text, cure):
    assert cure in refusal(game(tmp_path, CARDS, [{"text": text, "box": BOX}]))


@pytest.mark.parametrize("moved", [{"box": [5, 87, 50, 9]}, {"box": [55, 5, 50, 9]}, {"box": BOX, "rotate": 90}])
def test_words_that_run_off_the_edge_are_an_error(tmp_path, moved):
    assert "'Market Square' run off the edge" in refusal(game(tmp_path, CARDS, [{"text": "Market Square", **moved}]))


def test_pieces_take_the_same_keys_as_cards(tmp_path):
    (page,) = build(game(tmp_path, pieces=[{"Name": "Milk", "qty": 8, "size": 18}]), part="pieces")
    assert page.text.count("Milk") == 8
    assert "Did you mean 'copies'?" in refusal(game(tmp_path, pieces=[{"name": "Milk", "copeis": 8, "size": 18}]))


def test_the_built_in_back_tells_decks_apart(tmp_path):
    _, backs = build(game(tmp_path, decks=[{"name": name, "cards": CARDS} for name in ("fields", "orders")]))
    assert (backs.text.count("FIELDS"), backs.text.count("ORDERS")) == (2, 2)
