import re
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart
from openpyxl.comments import Comment

from parlour import ParlourError, cli
from parlour.components.setting import components_of
from parlour.kernel.registry import find_game

VILLAGE, TROYES = "village-in-a-box", "troyes"


def read(game, path):
    return components_of(find_game(game)).read(path)


def changes(game, path):
    setting = components_of(find_game(game))
    box, shipped = setting.read(path), setting.read(None)
    return [change for sheet in setting.sheets for change in box.sheets.changes(sheet, shipped.sheets)]


def exported(game, path):
    assert cli.run(["components", "export", game, str(path)]) == 0
    return load_workbook(path)


def castle(sheet, column="points"):
    row = next(row for row in sheet.iter_rows() if row[0].value == "Castle")
    return row[[cell.value for cell in sheet[1]].index(column)]


@pytest.fixture
def deck(tmp_path):
    """The shipped deck with a Castle of 19 points, not yet saved."""
    book = exported(VILLAGE, tmp_path / "shipped" / "deck.xlsx")
    castle(book["cards"]).value = 19
    return book


def is_edited(path):
    (change,) = changes(VILLAGE, path)
    return change.startswith("Castle: points is 19,")


@pytest.mark.parametrize("game", [VILLAGE, TROYES, "rurik"])
def test_an_exported_workbook_reads_as_the_shipped_set(game, tmp_path):
    book = exported(game, tmp_path / "box.xlsx")
    assert [f"{title}.csv" for title in book.sheetnames] == list(read(game, None).texts)
    assert read(game, tmp_path / "box.xlsx").sheets.exported() == read(game, None).sheets.exported()
    assert cli.run(["components", "export", game, str(tmp_path / "box.xlsx")]) == 2


@pytest.mark.parametrize(("file", "title"), [("My deck.XLSX", "Cards "), ("cards.xlsx", "Лист1")])
def test_a_workbook_as_a_designer_keeps_it(deck, tmp_path, file, title):
    sheet = deck["cards"]
    castle(sheet).value = 19.0
    sheet.cell(1, 30).value, sheet.cell(2, 30).value, sheet.cell(3, 30).value = "mine", date.today(), "=1+1"
    sheet.insert_rows(1, 3)
    sheet["A1"], sheet.title = "My deck, third draft", title
    deck.create_sheet("Notes", 0)["A1"] = "Is the Castle too dear?"
    sheet["A6"].comment = Comment("Was less.", "me")
    deck.create_chartsheet("Chart").add_chart(BarChart())
    deck.save(tmp_path / file)
    with ZipFile(tmp_path / "shipped" / "all.zip", "w") as archive:
        archive.write(tmp_path / file, f"set/{file}")
    assert all(map(is_edited, (tmp_path / file, tmp_path, tmp_path / "shipped" / "all.zip")))


def test_a_workbook_beside_its_csv_file_must_agree_with_it(deck, tmp_path):
    cli.run(["components", "export", VILLAGE, str(tmp_path)])
    other = Workbook()
    other.active["A1"] = "Printing costs"
    other.save(tmp_path / "budget.xlsx")
    exported(VILLAGE, tmp_path / "cards.xlsx")
    assert changes(VILLAGE, tmp_path) == []
    deck.save(tmp_path / "cards.xlsx")
    with pytest.raises(ParlourError, match=re.escape("Both cards.csv and sheet cards of cards.xlsx")):
        read(VILLAGE, tmp_path)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("many", "is 'many', but should be a whole number"),
        (2.125, "should be a whole number"),
        ("=14+5", "is a formula without a result"),
        (date(2020, 1, 2), "has been turned into a date"),
        ("#REF!", "holds the spreadsheet's error"),
    ],
)
def test_a_wrong_cell_is_named_by_its_sheet_and_row(deck, tmp_path, value, cause):
    cell = castle(deck["cards"])
    cell.value = value
    deck["cards"].insert_rows(2, 5)
    deck.save(tmp_path / "deck.xlsx")
    with pytest.raises(ParlourError, match=f"sheet cards of deck.xlsx, row {cell.row}: points .*{cause}"):
        read(VILLAGE, tmp_path / "deck.xlsx")


def rewritten(book, path, change):
    book.save(data := BytesIO())
    with ZipFile(data) as old, ZipFile(path, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "worksheets/" in name else old.read(name))
    return path


def test_a_formula_counts_as_the_result_that_was_saved_with_it(deck, tmp_path):
    castle(deck["cards"]).value = "=14+5"
    calculated = rewritten(
        deck, tmp_path / "a.xlsx", lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>19</v>", xml)
    )
    assert is_edited(calculated)


def test_a_renamed_sheet_is_not_passed_over(tmp_path):
    book = exported(TROYES, tmp_path / "box.xlsx")
    book.worksheets[1].title = "Second draft"
    book.save(tmp_path / "box.xlsx")
    with pytest.raises(ParlourError, match=r"Second draft of box\.xlsx looks like"):
        read(TROYES, tmp_path / "box.xlsx")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 9_000_000, "larger than the limit of 8 MB"),
        (lambda xml: xml[:900], "is damaged"),
        (
            lambda xml: xml.replace(b"</sheetData>", b"<row><c><v>1</v></c></row>" * 4100 + b"</sheetData>"),
            "2000 rows",
        ),
    ],
)
def test_a_workbook_that_is_too_large_or_damaged(deck, tmp_path, change, cause):
    with pytest.raises(ParlourError, match=cause):
        read(VILLAGE, rewritten(deck, tmp_path / "deck.xlsx", change))


def test_exported_text_is_never_a_formula(tmp_path):
    from parlour.components.workbooks import Reader, workbook_of

    texts = ["=1+1", "+2 coins", "@home", "#REF!", "007", "-3"]
    data = workbook_of({"cards": [texts]})
    cells = load_workbook(BytesIO(data))["cards"][1]
    assert [(cell.value, cell.data_type) for cell in cells] == [(t, "s") for t in texts[:-1]] + [(-3, "n")]
    assert Reader().sheets(data, "it") == {"cards": "'=1+1,'+2 coins,'@home,#REF!,007,-3\n"}
