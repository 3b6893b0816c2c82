"""Every row is a case, is dropped and counted, or stops the run with advice that works."""

import io
import json
import re
import zipfile

import openpyxl
import pytest
from click.testing import CliRunner

from evalref import EvalrefError, score_file
from evalref.cli import command
from evalref.data.tables import text

PETS = "Cat,Cat/Dog,Dog/Cat,Dog"
BITS = "1,1/0,0/1,0/1,1/0,0/1,1/0,1/1,1"
SCORES = "Yes,{}/Yes,{}/No,{}/No,{}"


@pytest.fixture(autouse=True, params=[8, text.BLOCK])
def block(request, monkeypatch):
    """Tiny blocks send a small file the way that a long one goes."""
    monkeypatch.setattr(text, "BLOCK", request.param)


def csv(rows, head="Actual,Predicted"):
    """A slash ends a row."""
    return f"{head}/{rows}/".replace("/", "\n")


def xlsx(rows, merges=(), **cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Actual", "Predicted"], *rows]:
        book.active.append(row)
    for merge in merges:
        book.active.merge_cells(merge)
    for place, value in cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def printed(content, options=""):
    line = f"score - --actual Actual --predicted Predicted {options}"
    return CliRunner().invoke(command.command, line, input=content, catch_exceptions=False).stdout


def score(content, options=""):
    return json.loads(printed(content, f"--json {options}"))


def result(content, options=""):
    """How many rows are right, are scored and are dropped."""
    data = score(content, options)
    return round(data["accuracy"] * data["total"]), data["total"], data["dropped"]


def refusal(content, options=""):
    with pytest.raises(EvalrefError) as error:
        printed(content, options)
    return str(error.value)


@pytest.mark.parametrize(
    "scores",
    [
        *("94.5 81.2 12.4 8.1", "100 90 10 0", "9 7 3 1", "0.9 0.8 0.2 0.1"),
        *("94% 81% 12% 8%", "3.2 1.5 -0.7 -4", "945 812 124 81"),
    ],
)
@pytest.mark.parametrize("first_try", ["", "--threshold 0.5", "--threshold 50"])
def test_the_advised_threshold_gives_a_perfect_model_full_marks(scores, first_try):
    content = csv(SCORES.format(*scores.split()))
    try:
        found = result(content, f"--positive Yes {first_try}")
    except EvalrefError as error:
        advice = re.search(r"--threshold \S+", str(error))[0]
        found = result(content, f"--positive Yes {advice}")
    assert found == (4, 4, 0)


def test_a_threshold_that_no_score_reaches_can_be_on_the_right_scale():
    content = csv(SCORES.format(0.4, 0.3, 0.2, 0.1))
    assert result(content, "--positive Yes --threshold 0.9") == (2, 4, 0)


def test_a_low_threshold_among_the_scores_is_used_and_stated():
    content, options = csv(SCORES.format(945, 812, 124, 8)), "--positive Yes --threshold 50"
    assert printed(content, options).startswith("A score of 50 or more predicts Yes.")
    assert result(content, options) == (3, 4, 0)


@pytest.mark.parametrize("rows", ["बिल्ली,कुत्ता/गाय,गाय/कुत्ता,कुत्ता", "हाँ,ना/ना,ना/हाँ,हाँ"])
def test_letters_that_were_lost_on_saving(rows):
    assert "CSV UTF-8" in refusal(csv(rows).encode("cp1252", "replace"), "--drop-missing")
    assert result(csv(rows).encode("utf-8-sig")) == (2, 3, 0)


@pytest.mark.parametrize(
    "mark",
    ["?", "N/A", "n.a.", "NA", "<NA>", "NULL", "-", "—", ".", "#ERROR!", "#SPILL!", "#####"],
)
@pytest.mark.parametrize("rows", ["Cat,{0}\n{0},Dog\n", "{0},{0}\n{0},{0}\n"])
def test_a_missing_mark_is_no_class(mark, rows):
    content = csv(PETS) + rows.format(mark)
    assert re.search("row 5 .* missing.*--drop-missing", refusal(content))
    assert result(content, "--drop-missing") == (2, 3, 2)


@pytest.mark.parametrize("word", ["TBD", "tbc", "Pending", "To be checked", "Not sure", "missing"])
@pytest.mark.parametrize("row", ["{0},Cat", "Dog,{0}", "{0},{0}"])
def test_a_word_for_no_answer_yet_is_no_class(word, row):
    content = csv(f"{PETS}/{row.format(word)}")
    assert re.search("row 5 .* missing.*--drop-missing", refusal(content))
    assert result(content, "--drop-missing") == (2, 3, 1)


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        ("Present,Present/ABSENT,Present/Present,Present", 2),
        ("Paid,Paid/Pending,Pending/Late,Pending", 2),
        ("Paid,Paid/Pending,Pending/Late,Late/" * 2 + "Paid,Late", 6),
        ("Sum,Sum/Product,Product/Ratio,Ratio/" * 2 + "Ratio,Product", 6),
        ("Total,Total/Partial,Partial/Annular,Partial", 2),
        ("0,0/1,1/1,0/0,0/2,2", 4),
        ("0,0/1,1/2,2/3,3", 4),
        ("A,A/B,B/C,A/7,7", 3),
        ("200,200/404,404/500,404", 2),
        ("200,200/404,500/301,302/200,200", 2),
        ("110,110/110,110/240,350/110,520/240,240", 3),
        ("110,110/240,240/350,350/" * 4 + "240,241/350,352", 12),
        ("Present,Present/" * 9 + "Late,Late/Late,Present/Absent,Absent", 11),
        ("Full,Full/Half,Half/Full,Half/Empty,Half", 2),
        ("3,3/7,7/8,9/5,5/2,2", 4),
    ],
)
def test_the_other_rows_show_that_a_doubtful_label_is_a_class(rows, right):
    assert result(csv(rows), "--drop-missing") == (right, rows.count("/") + 1, 0)


@pytest.mark.parametrize(
    "rows",
    [
        "Mal,Mal/Ben,Ben/Mal,Ben/Malignant,Malignant/Benign,Benign",
        "Mal,Malignant/Ben,Benign/Malignant,Malignant/Benign,Ben",
        "Jan,Jan/Feb,Feb/Mar,Mar/January,January/February,February/March,March",
    ],
)
def test_short_forms_are_not_classes_of_their_own(rows):
    assert "one class or two" in refusal(csv(rows))


def test_a_row_of_errors_in_a_workbook_is_counted():
    content = xlsx([["Yes", "Yes"], ["#N/A", "#DIV/0!"], ["No", "Yes"]])
    assert "row 3" in refusal(content)
    assert result(content, "--drop-missing") == (1, 2, 1)


@pytest.mark.parametrize(
    "row", ["Total,3", "Grand Total,3", "कुल,3", "Accuracy,67%", "Average,0.5", "3,3", "2,1"]
)
def test_a_total_among_the_labels_is_refused(row):
    assert "Delete that row" in refusal(csv(f"{PETS}/{row}"))
    assert result(csv(PETS)) == (2, 3, 0)


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        *((BITS, row) for row in ("5,5", "8,8", "0.63,0.63", "5,5/63%,63%", "Total,Total")),
        *((PETS, row) for row in ("Total,Total", "Grand total,Grand total", "कुल,कुल")),
        (f"{PETS}/{PETS}/{PETS}", "9,9/67%,67%"),
        ("Y,Y/N,N/Y,N", "2,1"),
        ("1,1/0,0/1,1/0,0", "2,2"),
        *(("0,0/1,1/2,2/2,1/1,1", row) for row in ("6,5", "5,5", "1.2,1")),
    ],
)
def test_totals_with_no_word_or_no_figure(rows, totals):
    for content in (f"{rows}/{totals}", f"{totals}/{rows}"):
        assert "Delete that row" in refusal(csv(content))
    assert result(csv(rows))[1] == rows.count("/") + 1


@pytest.mark.parametrize("word", ["Sum", "TOTAL:", "कुल", "Grand total"])
def test_a_last_row_of_totals_beside_the_labels_is_skipped(word):
    rows, head = f"1,1,1/2,0,0/3,0,0/{word},1,1", "No,Actual,Predicted"
    assert result(csv(rows, head), "--positive 1") == (3, 3, 0)
    assert "Row 5" in refusal(csv(f"{rows}/4,1,1", head), "--positive 1")


@pytest.mark.parametrize(
    "extra",
    ["\ufeffActual,Predicted", "actual,PREDICTED", "d,d/,", "Cat Dog,Cat Dog/,", "d,d/c,m"],
)
def test_more_headers_are_no_cases(extra):
    assert result(csv(f"{extra}/{PETS}")) == (2, 3, 0)


def test_joined_files():
    part = "\ufeff" + csv(f"Cat Dog,Cat Dog/class,meta/{PETS}")
    assert result(part * 3) == (6, 9, 0)


def test_a_note_beside_oranges_header():
    rows = [["Cat Dog", "Cat Dog"], ["class", "meta"], ["Cat", "Cat"], ["Dog", "Cat"]]
    assert result(xlsx(rows, D2="Note", D3="checked")) == (1, 2, 0)


@pytest.mark.parametrize(
    ("rows", "cause", "mistake", "mended", "right"),
    [
        ('Hill,Yes,Yes/",No,No/",No,Yes/River,Yes,Yes', "ditto", '"', "Hill", 3),
        ("a,Yes,Yes/b,-do-,No/c,No,No/d,No,No", "ditto", "-do-", "Yes", 3),
        ("w,C,c/x,c,C/y,K,c/z,K,K", "one class or two", "c", "small c", 1),
        ("w,AA,Aa/x,Aa,AA/y,Aa,AA/z,AA,AA", "one class or two", "Aa", "Mixed", 1),
        ("a,Y,Yes/b,No,No/c,Y,Yes/d,Yes,Yes", "one class or two", ",Y,", ",Yes,", 4),
        ("a,M,Male/b,Female,Female/c,Male,Male/d,M,Male", "one class", ",M,", ",Male,", 4),
        ("a,-,Cat/b,Cat,Cat/c,Dog,Dog/d,-,-", "another name", "-", "Dash", 3),
        ("a,Date,Mango/b,Fig,Fig/c,Fig,Fig/d,Pear,Fig", "reword", "Date", "Dates", 2),
        ("Count,1,1/Duke,0,0/Earl,0,1/King,1,1", "reword", "Count", "The Count", 3),
    ],
)
def test_mending_a_file_as_advised(rows, cause, mistake, mended, right):
    head = "Name,Actual,Predicted"
    assert cause in refusal(csv(rows, head))
    assert result(csv(rows.replace(mistake, mended), head)) == (right, 4, 0)


@pytest.mark.parametrize(
    "classes",
    [
        *("0 1 2 3 4 5 6 7 8 9", "A B AB O", "XS S M L XL", "Good Average Poor", "EU AS NA"),
        *("None Mild Severe", "Car Carrot Bus", "10 20 50 100 500", "I II III IV", "+ -"),
        *("Total Partial Annular", "Sum Product Difference", "9A 10A 10B", "Date Fig Apple"),
    ],
)
def test_classes_that_only_look_odd(classes):
    names = classes.split()
    rows = [f"{name},{name}" for name in names] + [f"{names[0]},{names[1]}"]
    assert result(csv("/".join(rows)), "--drop-missing") == (len(names), len(rows), 0)


@pytest.mark.parametrize(
    ("label", "slip", "other"),
    [("Sick", "Sik", "Well"), ("Yes", "Y", "No"), ("Spam", "Sapm", "Ham")],
)
def test_a_mistyped_positive_class_in_a_file_of_one_class(label, slip, other):
    content = csv(f"{label},{label}/{label},{label.lower()}")
    assert f'"{label}"' in refusal(content, f"--positive {slip}")
    assert score(content, f"--positive {label}")["tp"] == 2
    assert score(content, f"--positive {other}")["tn"] == 2


@pytest.mark.parametrize(
    ("rows", "mean"),
    [
        ("80,72/60,66/50,45/70,70", 0.925),
        ("80,76.0/50,52.5/20,19.5/10,10.75", 0.95),
        ('"₹1,000",₹900/Rs. 500,Rs. 550/₹200,₹220', 0.9),
        ("50 kg,45 kg/80 kg,88 kg/20 kg,22 kg", 0.9),
        ("12,12/15,15/10,9/20,20/7,7", 0.98),
        ("200,202/300,303/400,404/500,505", 0.99),
        ("10,10/20,20/40,50/50,50/30,30", 0.95),
    ],
)
@pytest.mark.parametrize("first_try", ["", "--positive 80", "--threshold 50"])
def test_amounts_are_sent_to_numbers(rows, mean, first_try):
    assert "--numbers" in refusal(csv(rows), first_try)
    assert score(csv(rows), "--numbers")["mean_accuracy"] == pytest.approx(mean)


def test_classes_that_look_like_amounts_can_be_given_a_letter():
    rows = "110,110/240,250/351,352/110,110"
    assert "a letter" in refusal(csv(rows))
    assert result(csv(re.sub(r"(\d+)", r"C\1", rows))) == (2, 4, 0)


def test_thousands_of_amounts_give_a_summary():
    content = csv("/".join(f"{10 * n},{9 * n}" for n in range(1, 3001)))
    assert "--numbers" in refusal(content)
    assert score(content, "--numbers") == {"total": 3000, "mean_accuracy": 0.9, "dropped": 0}
    lines = printed(content, "--numbers").splitlines()
    assert len(lines) < 20
    assert "90%" in lines[-1]


@pytest.mark.parametrize(
    ("row", "cause"),
    [("Total,193", "total"), ("190,193", "total"), ("5 kg,4 kg", "unit"), ("ten,9", "digits")],
)
def test_a_row_that_is_no_amount(row, cause):
    error = refusal(csv(f"80,75/60,70/50,48/{row}"), "--numbers --drop-missing")
    assert cause in error
    assert "row 5" in error.lower()


def test_missing_amounts():
    content = csv("80,72/60,NA/,5")
    assert "--drop-missing" in refusal(content, "--numbers")
    options = {"actual": "Actual", "predicted": "Predicted", "drop_missing": True}
    found = score_file(io.StringIO(content), numbers=True, **options)
    assert (found.accuracy, found.total, found.dropped) == (0.9, 1, 2)


@pytest.mark.parametrize("note", ["=" * 5000, " ".join(f"k{n}={n}" for n in range(500))])
def test_a_long_note_on_two_lines(note):
    assert result(csv(f'ok,Yes,Yes/"{note}/x",No,No', "Notes,Actual,Predicted")) == (2, 2, 0)


@pytest.mark.parametrize("place", ["XFD5000", "Z1048576"])
def test_a_stray_cell_far_away_is_named(place):
    rows = [["Yes", "Yes"], ["No", "Yes"]]
    assert place in refusal(xlsx(rows, **{place: "x"}))
    assert result(xlsx(rows, Z1="x")) == (1, 2, 0)


def test_a_merged_cell_belongs_to_each_of_its_rows():
    rows = [["Cat", "Cat"], [None, "Dog"], [None, "Dog"], ["Dog", "Dog"], [None, "Cat"]]
    assert result(xlsx(rows, ["A2:A4", "A5:A6"]), "--drop-missing") == (2, 5, 0)


def test_a_formula_needs_its_result_saved():
    content, saved = xlsx([["Yes", "=A2"], ["No", "Yes"]]), io.BytesIO()
    assert re.search("B2 .* formula", refusal(content, "--drop-missing"))
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            worked = b'<c r="B2" t="str"><f>A2</f><v>Yes</v></c>'
            new.writestr(name, re.sub(rb'<c r="B2".*?</c>', worked, old.read(name)))
    assert result(saved.getvalue()) == (1, 2, 0)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("@relation pets\n@attribute Actual {a,b}\n@data\na,b\n", "ARFF"),
        ('[{"Actual": "a", "Predicted": "b"}]', "JSON"),
    ],
)
def test_another_format_is_named(content, name):
    assert name in refusal(content)


def test_row_names_with_no_heading():
    content = csv('"1","a","a"/"2","b","a"/"3","b","b"')
    assert "no heading" in refusal(content)
    assert result(f"Row,{content}") == (2, 3, 0)


def test_a_header_alone_between_the_parts_of_an_orange_file():
    assert result(csv(f"Cat Dog,Cat Dog/class,meta/{PETS}") + csv(PETS)) == (4, 6, 0)
