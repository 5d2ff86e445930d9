import pytest

from generator.source.model.markup import parse, tidy


@pytest.mark.parametrize(
    ("html", "stars"),
    [
        ("<b>Burn:</b> deal 2, then <i>draw</i> &amp; discard.", "**Burn:** deal 2, then *draw* & discard."),
        ("<STRONG>One <em>two</em> three</STRONG>", "**One *two* three**"),
        ("<b>One<br>two</b><BR />three", "**One\ntwo**\nthree"),
    ],
)
def test_html_tags_format_as_stars_do(html, stars):
    assert parse(tidy(html), ()) == parse(stars, ())


@pytest.mark.parametrize("typed", ["a<b>c", "</i>x<i>", "<b>x</strong>", "<u>x</u> &lt; R&D"])
def test_other_tags_and_those_with_no_partner_are_text(typed):
    spans = parse(tidy(typed), ())
    assert "".join(span.text for span in spans) == typed
    assert not any(span.bold or span.italic for span in spans)
