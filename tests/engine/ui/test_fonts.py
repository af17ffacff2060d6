from dataclasses import replace

from panda3d.core import SamplerState

from fliperama.ui.fonts import BODY, glyph


def test_a_letter_at_the_edge_of_its_page_does_not_sample_the_border():
    face = replace(BODY, cap_height=1.0)  # with pages of its own, whatever other tests have drawn
    letters = [glyph(face, chr(code)) for code in range(33, 0x180)]
    at_an_edge = [each for each in letters if each.page and each.area[0] + each.area[2] > 1]
    assert {each.page.get_wrap_u() for each in at_an_edge} == {SamplerState.WM_clamp}
