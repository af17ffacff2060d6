import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.ui.geometry import Rect, density_for
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Column, Grid, Row, Spacer, Wrap, centred
from fliperama.ui.text import BUTTON, PARAGRAPH
from fliperama.ui.widget import Widget


def blocks(*sizes):
    return [Widget().sized(*size) for size in sizes]


def rects(container, width, height):
    container.update(0)
    container.arrange(Rect(0, 0, width, height))
    return [child.rect for child in container.children]


def glyph_count(text):
    return sum(len(quads) for _, quads in text.quads)


def test_a_row_gives_its_spare_room_to_what_grows():
    left, right = blocks((30, 10), (20, 40))
    placed = rects(Row(left, Spacer(), right, gap=5, padding=10, align=END), 200, 100)
    assert (placed[0], placed[2]) == ((10, 80, 30, 10), (170, 50, 20, 40))


def test_a_column_stretches_and_justifies():
    column = Column(*blocks((30, 10), (20, 20)), gap=4, align=STRETCH, justify=END)
    assert rects(column, 100, 100) == [(0, 66, 100, 10), (0, 80, 100, 20)]


def test_a_wrap_breaks_into_rows():
    wrap = Wrap(*blocks((40, 10), (50, 10), (40, 10)), gap=10, justify=START)
    assert wrap.measure(100) == (100, 30)
    assert [rect[:2] for rect in rects(wrap, 100, 30)] == [(0, 0), (50, 0), (0, 20)]


def test_a_wanted_width_yields_to_a_narrow_window():
    assert rects(centred(Widget().sized(500, 20), padding=10), 300, 100) == [(10, 40, 280, 20)]


def test_a_widget_that_is_not_there_takes_no_room():
    hidden, shown = blocks((30, 10), (20, 10))
    assert rects(Row(hidden.when(lambda: False), shown, gap=9), 20, 10) == [(0, 0, 20, 10)]


@given(st.text("abcção WM\n", max_size=80), st.integers(30, 300))
def test_wrapped_text_fits_and_loses_no_letter(text, width):
    wrapped = PARAGRAPH.layout(text, width)
    assert glyph_count(wrapped) == len("".join(text.split()))
    for _, quads in wrapped.quads:
        assert (quads[:, 0] + quads[:, 2]).max() - quads[:, 0].min() <= width + 6


@pytest.mark.parametrize("style", [PARAGRAPH, BUTTON])
def test_a_no_break_space_is_as_wide_as_a_space_and_keeps_its_words_together(style):
    joined, whole = "por 15\N{NO-BREAK SPACE}s", style.layout("por 15 s").width
    assert style.layout(joined).width == pytest.approx(whole, abs=0.5)
    assert style.layout(joined, whole - 2, 0).width < style.layout("por 15").width


def test_a_label_that_may_not_wrap_shrinks():
    label = Label("Um título comprido demais", wrap=False)
    assert label.measure(100).width == pytest.approx(100)
    assert label.measure(100).height < label.measure(1000).height


def test_markup_characters_hide_no_text():
    assert glyph_count(PARAGRAPH.layout("\x01red\x01abc\x02")) >= len("redabc")


@pytest.mark.parametrize(
    ("size", "density"),
    [((360, 640), 1), ((640, 360), 1), ((1280, 720), 1), ((2560, 1440), 2), ((180, 320), 0.5)],
)
def test_density(size, density):
    assert density_for(*size) == density


@pytest.mark.parametrize(("width", "columns"), [(90, 1), (210, 2), (319, 2), (320, 3), (900, 5)])
def test_a_grid_has_as_many_equal_columns_as_fit(width, columns):
    cells = rects(Grid(*blocks(*[(None, 20)] * 5), least=100, gap=10), width, 400)
    assert len({cell.x for cell in cells}) == columns
    assert len({cell.width for cell in cells}) == 1
    assert cells[columns - 1].right == pytest.approx(width)
