"""A bundle does what its modules would do."""

import subprocess

import pytest

from evalref.site.build.bundle import bundle, entries

SOURCES = {
    "app/main.js": """
        import "./first.js";
        import shape, { name as theirs, pair, unused } from "../lib/shapes.js";
        import { never } from "../lib/idle.js";
        const name = "mine"; // The same name as another module's.
        const spare = () => never(unused);
        const { side, corner: [x] = [7] } = shape;
        const hide = (name) => ({ name, side });
        console.log(name, theirs, pair, x, hide(1), `a  ${[1].map((n) => `  // ${n} /* b */`)}  c`);
        console.log(/\\/\\/ é/.source, "</script>", (await import(`../lib/late.js?${x}`)).late);
    """,
    "app/first.js": 'console.log("first");',
    "lib/shapes.js": """
        export const name = import.meta.url.split("/").slice(-2).join();
        export const unused = "dead weight";
        const [left, ...right] = [1, 2, 3];
        export const pair = { left, right };
        export default { side: 4 };
    """,
    "lib/idle.js": 'export function never() { return "dead weight"; }',
    "lib/late.js": 'import { pair } from "./shapes.js"; export const late = pair.left;',
}


def output(folder, files):
    for name, text in (files | {"package.json": '{"type": "module"}'}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return subprocess.check_output(["node", folder / "app/main.js"])


def test_bundles_print_what_their_modules_print(tmp_path):
    bundles = {entry: bundle(entry, SOURCES) for entry in entries(SOURCES)}
    assert list(bundles) == ["app/main.js", "lib/late.js"]
    assert output(tmp_path / "bundles", bundles) == output(tmp_path / "modules", SOURCES)
    for text in ("dead weight", "same name", "</script", "\n"):
        assert text not in "".join(bundles.values())


def test_a_carried_script_finds_its_files_from_any_page(tmp_path):
    sources = SOURCES | {
        "tool/first.js": """
            import { name } from "../lib/shapes.js";
            const words = "import.meta.url import(`./"; // Only text, so it stays as it is.
            import(`../lib/late.js?${1}`).then(({ late }) => console.log(name, late, words));
        """
    }
    page = f"""
        globalThis.location = "{(tmp_path / "some/page").as_uri()}/";
        const dataset = {{ carry: "../../tool/first.js" }};
        globalThis.document = {{ currentScript: {{ dataset }} }};
    """
    files = {"lib/late.js": bundle("lib/late.js", sources), "app/main.js": 'import "./page.cjs";'}
    files["app/page.cjs"] = page + bundle("tool/first.js", sources)
    assert output(tmp_path, files).strip() == b"lib,shapes.js 1 import.meta.url import(`./"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('import { a } from "./gone.js";', "gone.js"),
        ('import { b } from "./a.js";', "does not export"),
        ('\nimport * as all from "./a.js";', "main.js:2"),
        ("const a = 1;\nexport { a };", "main.js:2"),
        ("const a = (1;", "main.js:1"),
    ],
)
def test_what_cannot_be_bundled_is_named(source, message):
    with pytest.raises(ValueError, match=message):
        bundle("main.js", {"main.js": source, "a.js": "export const a = 1;"})
