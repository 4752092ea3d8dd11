"""However a lesson is come back to, it is live or one button from it, and never an error."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from solitaire_widget.cli.lessons import WIDGET_VIEW
from tests.browser.lab import KERNEL, cells, command, kernel_eval, wait_until_live
from tests.browser.learner import (
    PLAY,
    SLOW,
    button,
    draw_a_card,
    is_dirty,
    path_of,
    reopen,
    wait_for_kernels,
    watch_for_widget_errors,
    widget_error,
    write_lesson,
)

LEAVES_A_MARK = "\nopen('ran', 'a').write('x')"
# While `held` is a list, the kernel's messages collect in it.
HOLD_MESSAGES = """{
    const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {set(receive) {
        set.call(this, (event) => {
            if (this.url.includes("/kernels/") && sessionStorage.holdAt
                    && new TextDecoder().decode(event.data).includes(sessionStorage.holdAt)) {
                delete sessionStorage.holdAt;
                window.held = [];
                setTimeout(() => { held.forEach((pass) => pass()); held = null }, 4200);
            }
            window.held ? held.push(() => receive(event)) : receive(event);
        });
    }});
}"""


@pytest.fixture
def lesson(tmp_path):
    """Our shortest lesson, alone in a folder."""
    return shutil.copy(PLAY, tmp_path)


@pytest.fixture
def open_lesson(open_notebook, lesson):
    pages = []

    def before(page):
        watch_for_widget_errors(page)
        page.add_init_script(HOLD_MESSAGES)
        pages.append(page)

    yield lambda **options: open_notebook(lesson, run=False, before=before, **options)
    assert [widget_error(page) for page in pages] == [None]


def close_and_reopen(lab, page):
    command(page, "application:close")
    wait_for_kernels(lab, page)
    reopen(lab, page)


def edit_prose(page):
    page.get_by_role("switch", name="Show code").click()
    page.get_by_role("heading", name="Play solitaire").dblclick()
    page.locator(".jp-MarkdownCell .cm-content:visible").press("Control+End")
    page.keyboard.type(" My note.")


@pytest.mark.soak
def test_after_an_edit_a_shut_down_a_reload_and_a_second_tab(watched_lab, open_lesson):
    page = open_lesson()
    file = watched_lab.file_of(page)
    wait_until_live(page)
    draw_a_card(page)
    edit_prose(page)
    assert is_dirty(page)
    command(page, "docmanager:save")
    assert not is_dirty(page)
    assert "My note." in file.read_text(encoding="utf-8")
    assert WIDGET_VIEW not in file.read_text(encoding="utf-8")

    # As a JupyterLab without the extension would have saved it.
    notebook = nbformat.read(file, as_version=4)
    notebook.cells[0].outputs[0].data[WIDGET_VIEW] = {"model_id": "gone", "version_major": 2}
    page.evaluate("void jupyterapp.commands.execute('notebook:close-and-shutdown')")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    wait_for_kernels(watched_lab, page)
    notebook.cells[0].metadata.trusted = True  # so the server signs it
    saved = {"type": "notebook", "format": "json", "content": notebook}
    page.evaluate(
        "([path, file]) => jupyterapp.serviceManager.contents.save(path, file)",
        [path_of(watched_lab, page), saved],
    )
    reopen(watched_lab, page)
    wait_until_live(page)
    expect(page.locator("p", has_text="My note.")).to_be_visible()
    draw_a_card(page)

    kernel = page.evaluate(f"{KERNEL}.id")
    widgets = "len(__import__('ipywidgets').widgets.widget._instances)"
    counts = set()
    for _ in range(2):
        page.reload()
        wait_until_live(page)
        draw_a_card(page)
        counts.add(kernel_eval(page, widgets))
    assert (page.evaluate(f"{KERNEL}.id"), len(counts)) == (kernel, 1)

    second = page.context.new_page()
    second.goto(page.url.replace("/workspaces/", "/workspaces/second-"))
    wait_until_live(second)
    draw_a_card(second)
    command(second, "application:close")
    draw_a_card(page)
    second.close()


@pytest.mark.soak
def test_one_button_brings_a_lesson_back_even_if_messages_are_held_up(watched_lab, open_lesson):
    page = open_lesson()
    wait_until_live(page)
    page.locator("[data-solitaire=table]").evaluate("(table) => table.requestFullscreen()")
    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    back = button(page, "Bring it back")
    expect(page.locator(".sw-still")).to_be_visible()
    expect(page.locator(":fullscreen, .jp-Dialog, [data-solitaire=table]")).to_have_count(0)
    expect(page.get_by_text("Run All")).to_be_hidden()
    page.evaluate("sessionStorage.holdAt = 'AnyModel'")  # the table's own first message
    back.click()
    page.wait_for_function("window.held", timeout=SLOW)
    expect(page.locator(".sw-still")).to_be_visible()
    wait_until_live(page)
    draw_a_card(page)

    (session,) = watched_lab.server.api("sessions")
    watched_lab.server.api(f"sessions/{session['id']}", "DELETE")
    back = button(page, "Bring it back")
    page.evaluate("sessionStorage.holdAt = 'update_states'")  # ipywidgets waits 4 s for this
    back.click()
    wait_until_live(page)
    draw_a_card(page)
    assert page.evaluate("sessionStorage.holdAt") is None
    assert not is_dirty(page)


@pytest.mark.soak
def test_the_readers_own_code_needs_no_start_but_a_change_behind_it_does(watched_lab, open_lesson):
    page = open_lesson()
    file = watched_lab.file_of(page)
    wait_until_live(page)
    page.get_by_role("switch", name="Show code").click()
    page.locator(".jp-CodeCell .cm-content:visible").first.press("Control+End")
    page.keyboard.type("  # mine")
    command(page, "docmanager:save")
    command(page, "application:close")
    expect(page.locator("#filebrowser")).to_be_visible()
    wait_for_kernels(watched_lab, page)
    reopen(watched_lab, page)
    wait_until_live(page)

    file.write_text(file.read_text(encoding="utf-8").replace("# mine", "# theirs"), "utf-8")
    page.evaluate("jupyterapp.shell.currentWidget.context.revert()")
    button(page, "Start")
    command(page, "docmanager:save")
    close_and_reopen(watched_lab, page)
    expect(button(page, "Start")).to_be_visible()


def test_code_changed_on_disk_does_not_run_even_after_an_autosave(watched_lab, open_lesson, lesson):
    notebook = nbformat.read(lesson, as_version=4)
    notebook.cells[0].source += LEAVES_A_MARK
    notebook.cells[0].outputs = []
    nbformat.write(notebook, lesson)
    page = open_lesson(autosave=True)
    mark = watched_lab.file_of(page).with_name("ran")
    button(page, "Start")
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "/contents/" in response.url
    ):
        edit_prose(page)
    page.wait_for_selector(".lm-TabBar-tab.jp-mod-dirty", state="detached")

    close_and_reopen(watched_lab, page)
    start = button(page, "Start")
    assert cells(page)[0]["metadata"]["trusted"]  # Jupyter has signed it
    assert kernel_eval(page, "'sw' in globals()") is False
    assert not mark.exists()

    start.click()
    wait_until_live(page)
    close_and_reopen(watched_lab, page)
    wait_until_live(page)
    assert mark.read_text(encoding="utf-8") == "xx"


def test_our_own_code_does_not_import_a_module_put_beside_it(watched_lab, open_lesson, tmp_path):
    for module in ("solitaire_widget", "anywidget"):
        (tmp_path / f"{module}.py").write_text(LEAVES_A_MARK, encoding="utf-8")
    page = open_lesson()
    button(page, "Start")
    assert not watched_lab.file_of(page).with_name("ran").exists()


@pytest.mark.soak
def test_a_cell_that_the_reader_runs_while_it_runs_itself_shows_one_output(watched_lab, tmp_path):
    cell = nbformat.v4.new_code_cell("import time\ntime.sleep(2)\nprint('new')")
    cell.outputs = [nbformat.v4.new_output("stream", name="stdout", text="saved\n")]
    page = watched_lab.open(write_lesson(tmp_path / "slow.ipynb", cell), run=False)
    button(page, "Start").click()
    expect(page.locator(".sw-lesson-held")).to_be_attached(timeout=SLOW)
    command(page, "notebook:run-all-cells")
    expect(page.locator(".jp-OutputArea")).to_have_text("new", timeout=15_000)
