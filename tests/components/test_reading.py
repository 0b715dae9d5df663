import csv
import io
import json
import re
import shutil
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour
from parlour import ParlourError
from parlour.components.cells import cleaned, write_csv
from parlour.components.setting import LARGEST_SHEET
from tests.components.market import COMPONENTS, WARES

CLEAN = COMPONENTS.read(None).texts["wares.csv"]
HEADER, *LINES = CLEAN.splitlines()
SHIPPED = COMPONENTS.read(None).sheets.rows(WARES)


def rows(text):
    return COMPONENTS.read({"wares.csv": text}).sheets.rows(WARES)


def each_line(change):
    return "\n".join(map(change, CLEAN.splitlines()))


SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "a byte order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "capitals": CLEAN.replace(HEADER, HEADER.upper()).replace("food", "Food").replace("yes", "TRUE"),
    "stray spaces": CLEAN.replace(",", " ,\xa0").replace("Oak ", "Oak  ").replace("+", " + "),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n\n,,,,,,\n"),
    "a title": 'Wares; "my" copy, by name\nName,Ann\n\n' + CLEAN,
    "a title over semicolons": "Wares, food, furniture, and more\n" + CLEAN.replace(",", ";"),
    "another order": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "decimal points": CLEAN.replace(",3,", ",3.0,").replace(",-1,", ",−1.00,"),
    "decimal commas": CLEAN.replace(",", ";").replace(";3;", ";3,0;"),
    "quoted cells": each_line(lambda line: '"' + line.replace(",", '", "') + '"'),
    "a margin": each_line(lambda line: f",{line},,"),
    "a column of notes": each_line(lambda line: f"{line},notes"),
    "a repeated header": "\n".join([HEADER, LINES[0], HEADER, *LINES[1:]]),
    "a row of totals": CLEAN + "Total,9,2,,,,\n",
    "exponents": CLEAN.replace(",3,", ",3.00E+00,"),
    "a comment": CLEAN + "# counted twice, in May\n",
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_sheet_as_people_save_it_reads_like_the_clean_one(text):
    assert rows(text) == SHIPPED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["wares.csv", "Wares.CSV", "wares.txt", "wares.csv.csv"])
def test_any_usual_encoding_and_file_name(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(CLEAN.replace("Bread,4", "Bread,5").encode(encoding))
    read = COMPONENTS.read(tmp_path).sheets.rows(WARES)
    assert (read[0].copies, read[1:]) == (5, SHIPPED[1:])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_cyrillic_names(tmp_path, encoding):
    (tmp_path / "wares.csv").write_bytes(
        CLEAN.replace("Bread", "Хлеб").replace("Crème", "Cream").encode(encoding)
    )
    assert COMPONENTS.read(str(tmp_path)).sheets.rows(WARES)[1].needs == ("Хлеб",)


def test_a_sheet_in_two_encodings_is_refused(tmp_path):
    (tmp_path / "wares.csv").write_bytes(b"\xef\xbb\xbfname,copies,points\nBr\xe9ad,4,1\n")
    with pytest.raises(ParlourError, match="mixes UTF-8 with another encoding"):
        COMPONENTS.read(tmp_path)


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_stray_byte_is_found_in_its_row_and_spoils_no_other(tmp_path, mark):
    (tmp_path / "wares.csv").write_bytes(mark + b"name,copies,points\nBr\0ead,4,1\n")
    with pytest.raises(ParlourError, match="row 2: name has an unreadable character"):
        COMPONENTS.read(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Bread,4", "Bread,-4", ", row 4: copies is -4, but cannot be negative."),
        ("Bread,4", "Bread,four", ", row 4: copies is 'four', but should be a whole number."),
        ("Bread,4", "Bread,4.5", ", row 4: copies is '4.5', but should be a whole number."),
        ("Bread,4", "Bread,1.000", ", row 4: copies is '1.000', which may mean 1000"),
        ("Bread,4", "Bread,", ", row 4: copies is empty"),
        ("Bread,4", "Bread,#REF!", ", row 4: copies holds the spreadsheet's error #REF!"),
        ("Bread,4", "Br\x1b[2Jead,4", ", row 4: name has an unreadable character"),
        ("Bread,4", '"Bread,4', ", row 4: a quotation mark"),
        ("Crème,3", "BREAD,3", ", row 5: 'BREAD' is a duplicate: it repeats the name of row 4."),
        ("food,Bread", "food,Butter", ", row 5: it needs an unknown ware."),
        ("furniture", "furnitur", ", row 6: kind cannot be 'furnitur'. Did you mean 'furniture'?"),
        ("yes", "maybe", ", row 6: rare is 'maybe', but should be yes or no."),
        ("rulebook", "rulebook, page 2", ", row 4: 'page 2' stands beyond the last column."),
        ("points", "pionts", ", row 3: there is no column points, but an unknown one, 'pionts'."),
        ("points", "Copies", ", row 3: there are two columns called copies."),
        (HEADER, "", ": it has no header row."),
    ],
)
def test_a_refusal_names_the_file_the_spreadsheets_row_and_the_cause(old, new, message):
    with pytest.raises(ParlourError, match=re.escape("wares.csv" + message)):
        rows("My wares\n\n" + CLEAN.replace(old, new))


@pytest.mark.parametrize(
    "text",
    [CLEAN + " " * LARGEST_SHEET, CLEAN + "x,1\n" * 2001, CLEAN + "x" * 1001 + ",1", HEADER + ",x" * 500],
    ids=["size", "rows", "cell", "columns"],
)
def test_limits(text):
    with pytest.raises(ParlourError, match="the limit of"):
        rows(text)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([], "holds none of this game's component files"),
        (["numbers.csv", "wares (1).csv"], "Did you mean 'wares.csv'?"),
        (["numbers.csv", "wares.ods"], "is a workbook"),
        (["numbers.csv", "wares.xlsx"], "wares.xlsx is no .xlsx workbook"),
        (["wares.csv", "wares.txt"], "Both wares.csv and wares.txt"),
    ],
)
def test_no_edited_file_is_passed_over_in_silence(tmp_path, files, message):
    for name in files:
        (tmp_path / name).write_text(CLEAN, encoding="utf-8")
    with pytest.raises(ParlourError, match=re.escape(message)):
        COMPONENTS.read(tmp_path)


@pytest.mark.parametrize(
    "value", [3, ["wares.csv"], {"wares.csv": None}, {"other.csv": CLEAN}, "no/such/folder"]
)
def test_a_value_that_is_no_set_of_components(value):
    with pytest.raises(ParlourError):
        parlour.new("market", components=value)


def test_a_record_replays_without_the_files(tmp_path):
    (tmp_path / "wares.csv").write_text("name;copies;points\nХлеб;5;7\n", encoding="utf-16")
    match = parlour.new("market", components=tmp_path)
    while match.pending:
        match.choose(match.pending[0].seat, "keep Хлеб")
    shutil.rmtree(tmp_path)
    assert parlour.load(json.loads(json.dumps(match.record()))).result.scores == (21, 21)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("=+-@';\", \ta1", max_size=8).map(lambda text: " ".join(text.split())).filter(bool))
def test_a_written_cell_is_no_formula_and_reads_back(cell):
    text = write_csv([["x", cell]])
    assert cleaned(next(csv.reader(io.StringIO(text)))[1]) == cell
    for separator in ",;":
        for seen in next(csv.reader(io.StringIO(text), delimiter=separator)):
            assert not seen.lstrip().startswith(("=", "+", "-", "@")) or re.fullmatch(r"-\d+", seen)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.text('",;\n\0\r1-.é', max_size=4))
def test_a_damaged_sheet_is_refused_or_survives_export(place, cut, junk):
    with suppress(ParlourError):
        sheets = COMPONENTS.read({"wares.csv": CLEAN[:place] + junk + CLEAN[place + cut :]}).sheets
        assert rows(sheets.exported()["wares.csv"]) == sheets.rows(WARES)


def test_a_set_that_is_in_use_stays_the_same_pieces_however_many_others_are_read():
    shipped, edited = COMPONENTS.read(None), COMPONENTS.read({"wares.csv": CLEAN + "\n"})
    for blank_rows in range(2, 50):
        COMPONENTS.read({"wares.csv": CLEAN + "\n" * blank_rows})
    assert COMPONENTS.read(shipped.texts) is shipped
    assert COMPONENTS.read(edited.texts) is edited
