"""violations.js measures each look of text once. It must still find all that axe alone finds."""

from tests.browser import harness

GREY = "color: #767676"  # Just dark enough on white, and too pale for any other change.
PAGE = f"""<html lang=en><title>Planted</title><body style="{GREY}; background: white">
<p>This passes.</p><p>So does this.</p>
<p style="font-size: 30px; color: #888">Large type passes.</p>
<p id=pale style="color: #888">Small type does not.</p>
<p id=again style="color: #888">Nor does its like.</p>
<div style="background: #ddd"><p id=on-grey>On a grey parent.</p></div>
<div style="opacity: 0.8"><p id=faded>In a faded parent.</p></div>
<div style="background: #ddd; height: 60px; margin-bottom: -60px"></div>
<p id=over-grey style="position: relative; margin-bottom: 60px">Over a grey neighbour.</p>
<p style="color: #aaa; visibility: hidden">Hidden, so it proves nothing.</p>
<p style="color: #aaa">7</p>
<p id=after-unmeasured style="color: #aaa">Axe gave no verdict on the two above.</p>
<input id=field aria-label=Field value=Typed style="color: #aaa">
<img id=undescribed src="data:,">"""


def test_every_planted_fault_is_found(page, violations):
    page.goto(harness.BLANK)
    page.set_content(PAGE)
    pale = ["pale", "again", "on-grey", "faded", "over-grey", "after-unmeasured", "field"]
    assert [(rule, *target) for rule, target, _ in violations(page)] == [
        *(("color-contrast", f"#{id}") for id in pale),
        ("image-alt", "#undescribed"),
    ]
