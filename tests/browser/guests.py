"""Boards in another page."""

from browser.player import arrive


def boards(*addresses):
    tags = "".join(f'<p>A rule.</p><rotonde-board src="{address}"></rotonde-board>' for address in addresses)
    return f'<script src="https://example.org/rotonde/embed.js"></script>{tags}'


def frame_in(holder, screen):
    frame = holder.locator("iframe").element_handle().content_frame()
    arrive(frame, screen)
    return frame


def start(board, screen):
    board.get_by_role("button").click()
    return frame_in(board, screen)
