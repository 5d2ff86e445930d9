from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.source.spreadsheets.cell_text import cell_text


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (-1500, "General", "-1500"),
        (7, "@", "7"),
        (True, "General", "TRUE"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (2.5, "0.00", "2.50"),
        (2.5, "0.##", "2.5"),
        (7, "000", "007"),
        (1234567.891, "#,##0.00", "1,234,567.89"),
        (5, '"$"#,##0', "$5"),
        (5, "#,##0.00\\ [$€-407]", "5.00 €"),
        (5, '0" gold"', "5 gold"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (-2, "0_);[Red](0)", "(2)"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)', "0"),
        (1.5, "# ?/?", "1 1/2"),
        (-1200, "0.00E+00", "-1200"),
        (time(1, 30), "h:mm", "1:30"),
        (time(0, 1, 30), "mm:ss", "01:30"),
        (time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (timedelta(hours=30, minutes=5), "[h]:mm", "30:05"),
        (datetime(2024, 1, 2), "m/d", "1/2"),
        (datetime(2024, 1, 2), "d-mmm", "2-Jan"),
        (datetime(2024, 1, 2), "dd/mm/yyyy", "02/01/2024"),
        (date(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
        (datetime(2024, 1, 2, 3, 4), "yyyy-mm-dd h:mm", "2024-01-02 3:04"),
        ("One_x000D_\nTwo", "General", "One\r\nTwo"),
    ],
)
def test_a_value_reads_as_its_format_shows_it(value, number_format, shown):
    assert cell_text(value, number_format) == shown


@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.datetimes() | st.times() | st.timedeltas(),
    st.text('0#?.,%;/"\\[]_*$Eymdhs: @', max_size=12),
)
def test_any_format_gives_text(value, number_format):
    assert isinstance(cell_text(value, number_format), str)
