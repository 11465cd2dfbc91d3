"""Each island's colour, which it has on paper, on the pages and in the colour lights."""

ISLANDS = (
    "#e0532f", "#a8419c", "#3568d4", "#0b8f9c", "#c92d45",
    "#2b86c5", "#2f8f3c", "#7252cc", "#c9700a", "#d43d84",
)  # fmt: skip
