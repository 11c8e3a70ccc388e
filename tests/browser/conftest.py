import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser(chrome):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chrome)


@pytest.fixture
def visit(browser, shipped_site):
    """Open a page, by default the shipped one from disk. Any console error fails the test."""
    contexts, errors = [], []

    def open_page(url=None, fragment="", drawn=True, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto((url or (shipped_site / "index.html").as_uri()) + fragment)
        if drawn:
            page.evaluate("document.querySelector('.stage').scrollIntoView()")
            page.wait_for_function("!document.querySelector('.plot:not(.drawn)')")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
