"""Draws speed ratios as an SVG bar chart."""

import html
import math
import statistics
from collections.abc import Mapping

LABEL_WIDTH, BAR_WIDTH, MARGIN, ROW_HEIGHT, TOP = 350, 400, 50, 20, 50
LONGEST_LABEL = 46


def draw_ratios(ratios: Mapping[str, float]) -> str:
    axis_end = 5 * math.ceil(max(ratios.values()) / 5)
    bottom = TOP + ROW_HEIGHT * len(ratios)
    width, height = LABEL_WIDTH + BAR_WIDTH + MARGIN, bottom + 30

    def x_of(ratio: float) -> float:
        return round(LABEL_WIDTH + BAR_WIDTH * ratio / axis_end, 1)

    title = f"Times as fast as naga: geometric mean {statistics.geometric_mean(ratios.values()):.1f}"
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
             'font-family="sans-serif" font-size="12" fill="#222" role="img">',
             f"<title>{title}</title>",
             f'<rect width="{width}" height="{height}" fill="#fff"/>',
             f'<text x="{width / 2}" y="28" font-size="16" text-anchor="middle">{title}</text>']
    for tick in (1, *range(5, axis_end + 1, 5)):
        parts += [f'<path d="M{x_of(tick)} {TOP - 4}V{bottom}" stroke="#ddd"/>',
                  f'<text x="{x_of(tick)}" y="{bottom + 16}" text-anchor="middle">'
                  f'{"naga" if tick == 1 else f"{tick}×"}</text>']
    for index, (name, ratio) in enumerate(sorted(ratios.items(), key=lambda item: -item[1])):
        y = TOP + ROW_HEIGHT * index
        label = html.escape(name if len(name) <= LONGEST_LABEL else name[:LONGEST_LABEL - 1] + "…")
        parts += [f'<text x="{LABEL_WIDTH - 8}" y="{y + 11}" text-anchor="end">{label}</text>',
                  f'<path d="M{LABEL_WIDTH} {y}H{x_of(ratio)}v14H{LABEL_WIDTH}z" fill="#2a7f8f"/>',
                  f'<text x="{x_of(ratio) + 5:.1f}" y="{y + 11}">{ratio:.1f}</text>']
    return "\n".join(parts) + "\n</svg>\n"
