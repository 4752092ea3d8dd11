"""A generated notebook, as JupyterLab and nbconvert show it."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import NOTEBOOK
from tests.browser.learner import button

TITLE = "<script>window.ran = 1</script> *A* $x$ & `b` </h1> www.example.invalid \\(y\\) #"
LINES = [
    "<img src=x onerror='window.ran = 1'> </p><b>bold</b> <!-- <style>p{display:none}</style>",
    "**strong** _em_ ~~gone~~ `code` ~T [link](files/x) ![picture](x.png) <a href=files/x>",
    r"$a^2$ and $$b$$ cost \$5, \(c\) \\(d\\) \[e\] \begin{equation}f\end{equation} \ref{g} @@0@@",
    "https://example.invalid/a_b_c www.example.invalid me@example.invalid <http://example.invalid>",
    "&amp; &lt; &#36; &copy &nbsp; ends in a backslash \\",
    "# heading",
    "1. first",
    "- item",
    "---",
    "===",
    "    four spaces",
    "> quote",
    "```",
    "| a | b |",
    "|---|---|",
]
OUR_TAGS = {"H2", "P", "BR", "SPAN", "STRONG", "EM"}
NO_SCRIPT = "data:text/javascript,"  # in place of those that nbconvert fetches


@pytest.fixture
def path(tmp_path):
    game = sw.Game("klondike-1", 2449)
    game.headers["Title"] = TITLE
    game.annotate("\n\n".join(LINES))
    game.play("Ac-f")
    game.annotate("\n".join(LINES), name="an_ace_up")
    game.play("Qd-Ks")
    sw.save_notebook(game, tmp_path / "game.ipynb")
    return tmp_path / "game.ipynb"


def check_text(page):
    title, opening, moves = (
        page.locator(".jp-RenderedMarkdown").nth(number) for number in range(3)
    )
    lines = [line.strip() for line in LINES]
    assert title.locator("h1").text_content().removesuffix("¶") == TITLE
    assert opening.locator("p").all_inner_texts() == lines
    assert moves.locator("p").all_inner_texts() == [
        "Move 1: Ace of clubs to the clubs foundation. " + "\n".join(lines),
    ]
    for part in (title.locator("h1"), opening, moves):
        inside = part.locator(":not(.jp-InternalAnchorLink, .anchor-link)")
        assert set(inside.evaluate_all("all => all.map(each => each.tagName)")) <= OUR_TAGS
    assert page.evaluate("window.ran") is None


def check_pictures(page):
    pictures = page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(2)
    for picture in pictures.all():
        expect(picture).to_be_visible()
        assert picture.evaluate("img => img.decode().then(() => img.naturalWidth)") > 300
    caption = " ".join(page.locator(".jp-OutputArea img + p").first.inner_text().split())
    assert caption == " ".join(" ".join([f"{TITLE}, at the start", *LINES]).split())


@pytest.mark.soak
def test_untrusted_in_jupyterlab_it_shows_text_and_pictures_and_then_runs(path, open_notebook):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_markdown_cell("$z$"))  # shows when MathJax has run
    nbformat.write(notebook, path)
    page = open_notebook(path, run=False, viewport=(1300, 4000))
    expect(page.locator("mjx-container")).to_have_count(1, timeout=30_000)
    assert page.evaluate(f"{NOTEBOOK}.model.cells.get(3).trusted") is False
    check_text(page)
    check_pictures(page)
    button(page, "Start").click()
    expect(page.locator("[data-solitaire]")).to_have_count(2, timeout=30_000)
    check_text(page)


def test_in_nbconverts_html_it_shows_text_and_pictures_offline(path, watched_lab):
    exporter = HTMLExporter(mathjax_url=NO_SCRIPT, require_js_url=NO_SCRIPT)
    page = watched_lab.new_page()
    page.set_content(exporter.from_filename(str(path))[0])
    check_text(page)
    check_pictures(page)
    # MathJax is not here to run. It looks for its delimiters within one stretch of text.
    texts = page.locator(".jp-RenderedMarkdown *").evaluate_all(
        "all => all.flatMap(each => [...each.childNodes].map(node => node.nodeValue ?? ''))"
    )
    assert {text for text in texts if "$" in text or "\\" in text} == {"$", "\\"}
