"""Ranked options in the terminal, for `analyze` and for a hint."""

from parlour.cli.console import SafeConsole, grid
from parlour.kernel.game import Json


def share_cells(row: Json) -> list[str]:
    low, high = row["interval"]
    return [f"{row['share']:.1%}", f"{low:.1%} to {high:.1%}"]


def show_analysis(console: SafeConsole, results: Json, most: int | None = None) -> None:
    ranked = results["options"]
    table = grid("Option", "Win share", "95% interval", "Playouts")
    for row in ranked[:most]:
        table.add_row(row["option"], *share_cells(row), f"{row['playouts']:,}")
    console.show(table)
    if results["forced_win"]:
        claim = "This wins" if results["proved"] else "In every deal tried, this leads to a win"
        console.show(f"{claim} this turn: {', '.join(results['forced_win'])}.", "bold green")
        return
    best, usual = ranked[0], next(row for row in ranked if row["option"] == results["usual"])
    if usual is not best and usual["interval"][1] >= best["interval"][0]:
        console.show(f"The bot would choose '{usual['option']}', which is within chance of the best.")
    console.show("No forced win was found" + ("." if results["solved"] else " in this time."), "dim")
