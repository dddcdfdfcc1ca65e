"""A table that comes in a link."""

from dinoland.match.record import Setup
from dinoland.records.codes.links import leading_code
from dinoland.records.codes.table_code import open_table
from dinoland.ui.context import Context
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.tables.day import DayTable
from dinoland.ui.tables.week import Week


def arrive(context: Context, parameters: Parameters) -> Screen:
    table, games = open_table(leading_code(parameters["table"]))
    if isinstance(table.about, Setup):
        return DayTable(context, {}, table.about, games)
    return Week(context, {"week": table.about.isoformat()}, games)
