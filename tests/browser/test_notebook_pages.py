import pytest

from tests.browser.harness import PROJECT

NAMES = sorted(path.stem for path in (PROJECT / "docs/notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_works_on_a_narrow_dark_screen(new_page, site, violations, name):
    page = new_page(color_scheme="dark", viewport={"width": 320, "height": 640})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"notebooks/{name}/")
    page.locator(".notebook-cell summary").first.click()
    plot = page.locator(".plot").first
    plot.evaluate("plot => plot.decode()")
    assert "invert" in plot.evaluate("plot => getComputedStyle(plot).filter")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert not violations(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    assert download.value.path().read_bytes().startswith(b'{\n "cells"')
    assert all(url.startswith(site) for url in requests)
