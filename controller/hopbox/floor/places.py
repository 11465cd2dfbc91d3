"""The ten islands and the airport, as they are printed and lit."""

from hopbox.common.icons import Icon
from hopbox.engine.scene import Place

ISLAND_COLOURS = (
    "#e0532f", "#a8419c", "#3568d4", "#0b8f9c", "#c92d45",
    "#2b86c5", "#2f8f3c", "#7252cc", "#c9700a", "#d43d84",
)  # fmt: skip
ISLANDS = range(1, len(ISLAND_COLOURS) + 1)
SKIP_3, SKIP_2, SKIP_1 = AIRPORT = range(ISLANDS.stop, ISLANDS.stop + 3)

ISLAND_PLACES = tuple(map(Place, ISLANDS, ISLAND_COLOURS))
AIRPORT_PLACES = tuple(
    Place(marker, "#ff0000", f"place.skip-{turns}", Icon("airplane", 0xF001D), aside=True)
    for marker, turns in zip(AIRPORT, (3, 2, 1), strict=True)
)
EVERY_PLACE = ISLAND_PLACES + AIRPORT_PLACES
