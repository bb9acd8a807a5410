"""The page in a real browser, with its scripts off."""

from contextlib import closing, contextmanager

import pytest

# What the test itself runs in the page.
OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"
STICKING_OUT = """[...document.querySelectorAll('body :not(svg *)')]
    .filter(each => each.getBoundingClientRect().right > innerWidth + 0.5).map(each => each.outerHTML.slice(0, 80))"""
NOT_DEFINED = """[...document.querySelectorAll('[href^="#"]')].map(each => each.getAttribute('href'))
    .filter(id => document.querySelectorAll(id).length != 1)"""
FOREIGN = "script, x-bad, img, iframe, link:not([href='data:,']), [onclick], [onerror], [style], a:not([href^='#'])"


@contextmanager
def opened(browser, path, width, theme):
    size = {"width": width, "height": 700}
    with closing(browser.new_context(viewport=size, color_scheme=theme, java_script_enabled=False)) as context:
        page, asked, complaints = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        yield page
        assert [url for url in asked if not url.startswith("data:")] == [path.as_uri()]
        assert complaints == []


@pytest.mark.parametrize(("width", "theme"), [(320, "light"), (390, "dark"), (1280, "dark")])
def test_it_fits_asks_for_nothing_and_shows_what_was_typed(browser, awkward, width, theme):
    with opened(browser, awkward.path, width, theme) as page:
        page.evaluate(OPEN_ALL)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(STICKING_OUT) == []
        shown = page.inner_text("body")
        assert [name for name, text in awkward.typed.items() if text not in shown] == []
        assert page.title().startswith(awkward.typed["campaign"])
        assert page.locator(FOREIGN).count() == 0
        assert page.evaluate(NOT_DEFINED) == []
        assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded", "loaded"]
        assert page.locator(".map:visible").count() == 1
        red, _, _ = page.evaluate("getComputedStyle(document.body).backgroundColor")[4:-1].split(",")
        assert (int(red) < 50) == (theme == "dark")


def test_a_back_number_and_a_career_open_with_a_tap(browser, awkward):
    with opened(browser, awkward.path, 390, "light") as page:
        assert page.locator(".gazette h3:visible").all_inner_texts() == [awkward.typed["headline"]]
        page.click("#day-1 > summary")
        assert page.get_by_text(awkward.typed["write-up"]).is_visible()
        page.get_by_role("link", name="Memorial").click()
        page.click("#memorial summary")
        assert f"Set out with {awkward.typed['gang']}" in page.inner_text("#memorial")
