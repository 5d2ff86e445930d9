import io

import pytest
from fontTools.ttLib import TTFont

from generator.common.problems import UserError
from generator.drawing.text.embedding import true_type
from generator.drawing.text.typeface import Cluster


class Triangles:
    """A face whose glyphs reach as far each way as their number says."""

    name = "Triangles"

    def draw(self, reach, pen):
        pen.moveTo((-reach, 0))
        pen.lineTo((reach, 0))
        pen.lineTo((0, reach))
        pen.closePath()


def test_a_font_has_its_clusters_bounds_and_no_date():
    data, bounds = true_type(Triangles(), [Cluster("", (), 0), Cluster("a", ((100, 0, 0), (50, 200, 300)), 400)])
    head = TTFont(io.BytesIO(data)).reader["head"]
    assert (bounds, head[20:36]) == ((-100, 0, 250, 350), bytes(16))


@pytest.mark.parametrize("reach", [20_000, 40_000])
def test_a_glyph_that_true_type_cannot_hold_is_refused(reach):
    with pytest.raises(UserError, match="Triangles is too large"):
        true_type(Triangles(), [Cluster("a", ((reach, 0, 0),), 400)])
