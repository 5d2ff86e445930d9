from datetime import date, datetime, time, timedelta
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.source.readers.spreadsheets.cell_text import cell_text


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
        (-1200, "0.00E+00", "-1.20E+03"),
        (0.09999, "0.0E+00", "1.0E-01"),
        (5, '[>=100]"MAX";0', "5"),
        (150, '[>=100]"MAX";0', "MAX"),
        (2500, '[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', "2.5k"),
        (1500000, '0.0,,"M"', "1.5M"),
        (1500000, "#,##0,", "1,500"),
        (0.33, "# ?/?", "1/3"),
        (0.33, "# ??/??", "32/97"),
        (0.5, "# ?/8", "4/8"),
        (-1.5, "?/?", "-3/2"),
        (2, "# ?/?", "2"),
        (-2, "0;[Red]0", "-2"),
        (-2, "$0;[Red]$0", "-$2"),
        (-2, "0;@", "-2"),
        (-0.2, "0", "0"),
        (0, "0;-0;;@", ""),
        ("secret", ";;;", ""),
        ("Fire", '@" spell"', "Fire spell"),
        (timedelta(seconds=90), "[mm]:ss", "01:30"),
        (timedelta(hours=2), "[m]", "120"),
        (timedelta(seconds=90), '[s]" s"', "90 s"),
        (timedelta(seconds=90.25), "m:ss.00", "1:30.25"),
        (timedelta(seconds=59.7), "mm:ss", "01:00"),
        (datetime(2024, 1, 2), "[$-409]dddd, mmmm d, yyyy;@", "Tuesday, January 2, 2024"),
        (datetime(2024, 1, 2, 3, 4), "m/d/yy h:mm", "2024-01-02 3:04"),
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
    assert cell_text(value, number_format) == (shown, True)


@pytest.mark.parametrize(
    ("value", "number_format", "plain"),
    [
        (5551234, "000-0000", "5551234"),
        (0.25, "0 0%", "0.25"),
        (1500000, "0.0,,M", "1500000"),
        (12345, "##0.0E+0", "12345"),
        (-5, '[<0]"owes "0;0', "-5"),
        (5, "[DBNum1]0", "5"),
        (-0.5, "h:mm", "-0.5"),
        (1e12, "yyyy", "1000000000000"),
        (datetime(2024, 1, 2), "[$-411]ggge/m/d", "2024-01-02"),
        (datetime(2024, 1, 2), "mmmmm", "2024-01-02"),
        (time(13, 5), "h:mm A/P", "13:05:00"),
    ],
)
def test_any_other_format_gives_the_plain_value(value, number_format, plain):
    assert cell_text(value, number_format) == (plain, False)


@given(st.integers(-(10**9), 10**9), st.integers(0, 4), st.integers(0, 2), st.sampled_from(["0", "#,##0"]))
def test_a_number_is_only_ever_rounded(hundredths, places, thousands, whole):
    text = cell_text(hundredths / 100, f"{whole}.{'0' * places}{',' * thousands}")[0]
    assert abs(Fraction(text.replace(",", "")) - Fraction(hundredths, 100 * 1000**thousands)) * 10**places <= 0.5


@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.datetimes() | st.times() | st.timedeltas(),
    st.text('0#?.,%;/"\\[]_*$Eymdhs: @', max_size=12),
)
def test_any_format_gives_text(value, number_format):
    assert isinstance(cell_text(value, number_format)[0], str)
