"""`--chart FILE`, for the commands that can play by a chart of one's own."""

from pathlib import Path

import click

chart_option = click.option(
    "--chart",
    "chart_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own chart, in the CSV that `chart` writes. Rows left out are the table's.",
)
