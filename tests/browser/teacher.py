"""What a teacher does on the class results page."""

from tests.browser import harness

PAGE = "teachers/results/"
PREFIX = f"{harness.SUB_PATH}.evalref.teacher.v1."
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def open_page(page):
    page.goto(PAGE)
    harness.ready(page)


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.locator("[data-paste]").press("ControlOrMeta+v")
    harness.ready(page)


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.click(".inbox .open")
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def totals(page):
    """Each roll's marks, as the grid has them."""
    script = """(rows) => rows.map((row) =>
        [+row.dataset.pupil, +row.querySelector("[data-total]").dataset.earned])"""
    return dict(page.eval_on_selector_all("[data-pupil]", script))


def codes(page, ids, rolls, handed=1_800_000_000_000):
    """A code for each roll, with every part typed. An odd roll earns all, and an even one none."""
    script = """async ([root, ids, rolls, handed]) => {
        const [{ writeCode }, { codeOf }, { loadPaper }] = await Promise.all(
          ["engine/results/code", "engine/paper", "ui/storage/questions"]
            .map((name) => import(`${root}source/${name}.js`)));
        const questions = [...(await loadPaper(ids)).values()];
        return rolls.map((roll) => writeCode({
          paper: codeOf(ids), roll, sitting: 1, handed: handed + roll, marked: 0,
          answers: questions.map(({ parts }) => ({ counts: true, parts: parts.map(({ marks }) =>
            ({ kind: "typed", marks, earned: marks * (roll % 2), mistakes: [] })) })),
        }));
    }"""
    return page.evaluate(script, [harness.SUB_PATH, ids, list(rolls), handed])
