"""The game on one park: the sheet, the deal, building and the route."""
