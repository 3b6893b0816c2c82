"""Set up and run the project with nothing but Python: `python dev.py serve|test|build`."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).parent.resolve()
VENV = PROJECT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PINS = ("pyproject.toml", "requirements.txt", "package-lock.json")
PRETTIER = "node node_modules/prettier/bin/prettier.cjs --cache --cache-location=.cache/prettier"
TSC = "node node_modules/typescript/bin/tsc --incremental --tsBuildInfoFile .cache/tsc"
LINTERS = (
    "ruff check",
    "ruff format --check --quiet",
    "mypy",
    "node node_modules/eslint/bin/eslint.js --cache --cache-location=.cache/eslint",
    "node node_modules/stylelint/bin/stylelint.mjs evalref/**/*.css",
    f"{PRETTIER} --check --log-level=warn evalref/**/*.{{js,ts,css}}",
    f"{TSC}/site --project .",
    f"{TSC}/engine --project evalref/site/engine",
    f"{TSC}/workers --project evalref/site/tsconfig.workers.json",
)


def run(program: str, *arguments: str) -> None:
    print("+", program, *arguments, flush=True)
    if code := subprocess.call([shutil.which(program) or program, *arguments]):
        sys.exit(code)


def side_by_side(*commands: str) -> None:
    """Run them all at once, and report on each in this order."""

    def finish(command: str) -> subprocess.CompletedProcess[bytes]:
        program, *arguments = command.split()
        words = [shutil.which(program) or program, *arguments]
        return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    with ThreadPoolExecutor(len(commands)) as pool:
        for command, result in zip(commands, pool.map(finish, commands), strict=True):
            print("+", command, flush=True)
            sys.stdout.buffer.write(result.stdout)
            sys.stdout.flush()
            if result.returncode:
                sys.exit(result.returncode)


def once(name: str, *command: str) -> None:
    """Run an install step, unless it has already succeeded with today's pins."""
    pins = hashlib.sha256(b"".join(Path(file).read_bytes() for file in PINS)).hexdigest()
    stamp = Path("node_modules" if command[0] == "npm" else VENV, f".{name}-{pins[:16]}")
    if not stamp.exists():
        run(*command)
        stamp.touch()


def make_venv() -> None:
    """Start again if an earlier try failed half way, or its Python has gone."""
    python = shutil.which("python", path=BIN)
    if not python or subprocess.call([python, "-c", "import pip"], stderr=subprocess.DEVNULL):
        # Unlike venv.create, the command links to the interpreter, as some Pythons need.
        run(sys.executable, "-m", "venv", "--clear", str(VENV))


def install(extra: str) -> None:
    make_venv()
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    once(extra, "python", "-m", "pip", "install", "-c", "requirements.txt", "-e", f".[{extra}]")


def install_node_packages() -> None:
    if not shutil.which("npm"):
        install("node")
    once("npm", "npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")


def is_debian() -> bool:
    """Not Ubuntu, whose browsers are snaps."""
    return Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists()


def apt_install(*packages: str) -> None:
    sudo = ["sudo"] if os.geteuid() else []
    run(*sudo, "apt-get", "update", "-qq")
    run(*sudo, "apt-get", "install", "-y", "-qq", *packages)


def install_chromium() -> None:
    if is_debian() and not shutil.which("chromium-headless-shell"):
        apt_install("chromium", "chromium-headless-shell", "fonts-liberation")
    elif not shutil.which("chromium"):
        once("chromium", "playwright", "install", "--with-deps", "chromium")
    # For the Hindi pages. Other systems, and Playwright's own list, have a Devanagari font.
    if is_debian() and not any(Path("/usr/share/fonts").rglob("NotoSansDevanagari*")):
        apt_install("fonts-noto-core")


def install_firefox() -> None:
    if shutil.which("firefox-esr") or shutil.which("firefox"):
        return
    if not is_debian():
        sys.exit(
            "The tests need Firefox. Install it from https://www.firefox.com/ and put the folder"
            " that holds `firefox` on your PATH. On a Mac that is"
            " /Applications/Firefox.app/Contents/MacOS."
        )
    apt_install("firefox-esr")


def install_everything() -> None:
    install("test")
    install_node_packages()
    install_chromium()


def serve(*arguments: str) -> None:
    """Serve the site, and rebuild it when a page is saved."""
    install("site")
    if shutil.which("npm"):  # For Pyodide. Without it, Run uses Pyodide's CDN.
        install_node_packages()
    run("mkdocs", "serve", "--livereload", *arguments)


def test(*arguments: str) -> None:
    """Run every check. Any arguments go to pytest."""
    install_everything()
    install_firefox()
    # Container images often set this, and then each of our many processes compiles everything.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if os.environ.get("GITHUB_ACTIONS"):
        os.environ["RUFF_OUTPUT_FORMAT"] = "github"
    if arguments:
        side_by_side(*LINTERS)
        run("pytest", "-q", *arguments)
        return
    # Only the first failure is shown, so the pages come first: their notes name the line to mend.
    side_by_side("pytest -q docs tests/docs", *LINTERS, "mkdocs build --strict")
    workers = min(os.cpu_count() or 1, 4) + 1  # One is always waiting for its browser.
    sharing = (f"--numprocesses={workers}", "--dist=worksteal")
    run(
        "pytest",
        "-q",
        *sharing,
        "--site=site",
        "--ignore=tests/docs",
        "README.md",
        "evalref",
        "tests",
    )


def build() -> None:
    """Build the site to publish, with its PDFs, in site/."""
    install_everything()
    os.environ["EVALREF_PDFS"] = "1"
    run("mkdocs", "build", "--strict")
    run("python", "-m", "evalref.site.build.pdf", "site")


def main() -> None:
    commands = {command.__name__: command for command in (serve, test, build)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    options, arguments = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit(f"evalref needs Python 3.11 or later, but this is {sys.version.split()[0]}.")
    os.chdir(PROJECT)
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # MkDocs is pinned below 2.
    try:
        commands[options.command](*arguments)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
