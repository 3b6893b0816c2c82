"""The `evalref` command."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from evalref.cli import report
from evalref.data import labels
from evalref.errors import EvalrefError
from evalref.metrics.files import score_columns
from evalref.metrics.groups import GroupScores
from evalref.metrics.matrix import ConfusionMatrix
from evalref.metrics.mean_errors import MeanErrors

LONG_READ = 10**6  # Bytes.

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="evalref")
def command() -> None:
    """Print a confusion matrix and its metrics, with the working."""


@command.command()
@click.option("--tp", required=True, metavar="COUNT", help="True positives.")
@click.option("--fn", required=True, metavar="COUNT", help="False negatives.")
@click.option("--fp", required=True, metavar="COUNT", help="False positives.")
@click.option("--tn", required=True, metavar="COUNT", help="True negatives.")
@json_option
def solve(as_json: bool, **counts: Any) -> None:
    """Work out every metric from the four counts."""
    _print(GroupScores({}, ConfusionMatrix(**counts)), as_json)


@command.command()
@click.argument("file")
@click.option("--actual", required=True, metavar="COLUMN", help="The true labels.")
@click.option("--predicted", required=True, metavar="COLUMN", help="The model's labels or scores.")
@click.option("--positive", metavar="LABEL", help="The positive class. Omit for many classes.")
@click.option("--group", metavar="COLUMN", help="Also score each group in this column.")
@click.option("--threshold", metavar="X", help="Count a score of X or more as positive.")
@click.option("--numbers", is_flag=True, help="The columns are amounts, such as prices.")
@click.option("--drop-missing", is_flag=True, help="Leave out rows with a missing value.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
@json_option
def score(
    file: str, actual: str, predicted: str, sheet: str | None, as_json: bool, **options: Any
) -> None:
    """Score the predictions in a CSV, TSV or xlsx file.

    Give - as FILE to read standard input.
    """
    from evalref.data import tables  # `solve` starts sooner without it.

    names, threshold = [actual, predicted, options["group"]], options["threshold"]
    with _progress() as progress:
        batches = tables.read(sys.stdin.buffer if file == "-" else file, names, sheet, progress)
        scores = score_columns(batches, **options)
    if isinstance(scores, MeanErrors):
        _print(scores, as_json)
        return
    if threshold is not None and isinstance(scores.overall, ConfusionMatrix) and not as_json:
        print(f"A score of {labels.name(threshold)} or more predicts {scores.overall.positive}.")
    _print(scores, as_json)
    if lone := labels.listed(report.lone_labels(scores)):
        click.echo(f"Warning: in one row only: {lone}. Check for a typing slip.", err=True)


def _print(scores: GroupScores | MeanErrors, as_json: bool) -> None:
    print(json.dumps(report.data(scores), indent=2) if as_json else report.text(scores), flush=True)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """One line on a terminal, wiped before the result or an error is printed."""
    shown = ""

    def show(done: int, size: int) -> None:
        nonlocal shown
        if size > LONG_READ and sys.stderr.isatty():
            line = f"Reading {size / 10**6:,.0f} MB: {done / size:4.0%}"
            if line != shown:
                click.echo(f"\r{(shown := line)}", nl=False, err=True)

    try:
        yield show
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)


def main() -> None:
    # A pipe on Windows starts in a code page that has no ≈ and no Hindi.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        command(sys.argv[1:] or ["--help"], "evalref", standalone_mode=False)
    except click.UsageError as error:
        where = error.ctx.command_path if error.ctx else "evalref"
        click.echo(f"Error: {error.format_message()}\nFor help, run: {where} --help", err=True)
        sys.exit(2)
    except (EvalrefError, OSError) as error:
        sys.exit(f"Error: {error}")
    except click.Abort:
        sys.exit(130)
