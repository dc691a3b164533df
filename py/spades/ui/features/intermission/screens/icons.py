"""Line icons on a 20-unit square, in the manner of any office suite."""

from functools import cache

from htpy import path, svg
from markupsafe import Markup

OUTLINES = {
    "apps": "M4 4h1v1H4zm5.5 0h1v1h-1zM15 4h1v1h-1zM4 9.5h1v1H4zm5.5 0h1v1h-1zm5.5 0h1v1h-1z"
    "M4 15h1v1H4zm5.5 0h1v1h-1zm5.5 0h1v1h-1z",
    "archive": "M3 4h14v3H3zm1 3v9h12V7M8 10h4",
    "attach": "M15 9l-5 5a3 3 0 0 1-5-4l6-6a2 2 0 0 1 3 3l-6 6",
    "bell": "M4 14l1-2V8a5 5 0 0 1 10 0v4l1 2zm4 3h4",
    "bold": "M6 4h5a3 3 0 0 1 0 6H6h6a3 3 0 0 1 0 6H6zm1 0v12",
    "branch": "M4 3h4v3H4zm0 11h4v3H4zm8-9h4v3h-4zM6 6v8m8-6c0 4-8 2-8 5",
    "bullets": "M8 5h9m-9 5h9m-9 5h9M3 5h2m-2 5h2m-2 5h2",
    "calendar": "M3 4h14v13H3zm0 4h14M7 2v3m6-3v3M6 11h2m1 0h2m1 0h2m-8 3h2m1 0h2",
    "center": "M3 4h14M6 8h8M3 12h14M6 16h8",
    "chart": "M4 16v-5h3v5m2 0V4h3v12m2 0V8h3v8M2 16h17",
    "check": "M4 10l4 4 8-8",
    "close": "M6 6l8 8m0-8l-8 8",
    "code": "M7 6l-4 4 4 4m6-8l4 4-4 4M11 4L9 16",
    "color": "M6 13l4-10 4 10M7 10h6M4 16h12v1H4z",
    "comment": "M3 4h14v10H9l-4 3v-3H3z",
    "copy": "M7 3h9v11H7zM4 6v11h9",
    "cut": "M6 3l7 11a2 2 0 1 0 0-.1M14 3L7 14a2 2 0 1 1 0-.1",
    "document": "M5 2h7l4 4v12H5zm7 0v4h4M8 10h5m-5 3h5",
    "down": "M6 8l4 4 4-4",
    "download": "M10 3v10M6 9l4 4 4-4M4 17h12",
    "fill": "M8 3l6 6-5 5-5-5 5-5m7 8v2M3 17h14",
    "filter": "M3 4h14l-5 6v6l-4-2v-4z",
    "flag": "M5 18V3h11l-3 4 3 4H5",
    "folder": "M2 4h6l2 2h8v10H2z",
    "forward": "M12 4l5 4-5 4m5-4H9a6 6 0 0 0-6 7",
    "gantt": "M3 3h7v3H3zm4 5.5h7v3H7zM10 14h7v3h-7z",
    "grid": "M3 3h14v14H3zm0 5h14M3 12.5h14M8 3v14",
    "home": "M3 9l7-6 7 6v8h-5v-5H8v5H3z",
    "image": "M3 4h14v12H3zm0 10l4-4 4 4 2-2 4 3M13 7h1",
    "inbox": "M3 3h14v14H3zm0 8h4l1 2h4l1-2h4",
    "indent": "M3 4h14M9 8h8m-8 4h8M3 16h14M3 8l3 2-3 2",
    "italic": "M8 4h7M5 16h7m0-12L8 16",
    "left": "M3 4h14M3 8h9m-9 4h14M3 16h9",
    "link": "M8 6H6a4 4 0 0 0 0 8h2m4-8h2a4 4 0 0 1 0 8h-2M7 10h6",
    "mail": "M2 4h16v12H2zm0 1l8 6 8-6",
    "next": "M8 6l4 4-4 4",
    "paste": "M7 4H4v13h4M7 3h5v2H7zm5 1h3v3m-5 2h7v9h-7z",
    "people": "M8 9a3 3 0 1 0-.1 0M2 17c0-7 12-7 12 0M13 3a3 3 0 0 1 0 6m2 3c2 1 3 2 3 5",
    "percent": "M15 4L5 16M6 8a2 2 0 1 0-.1 0M14 16a2 2 0 1 0-.1 0",
    "plus": "M10 4v12M4 10h12",
    "print": "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
    "redo": "M13 3l4 4-4 4m4-4H8a4 4 0 0 0 0 9h3",
    "reply": "M8 4L3 8l5 4M3 8h8a6 6 0 0 1 6 7",
    "right": "M3 4h14M8 8h9M3 12h14m-9 4h9",
    "run": "M6 3l10 7-10 7z",
    "search": "M8.5 14a5.5 5.5 0 1 0-.1 0m4.1-1.5L17 17",
    "send": "M3 3l15 7-15 7 2-7zm2 7h6",
    "settings": "M3 5h14M3 10h14M3 15h14M7 3v4m6 1v4m-5 1v4",
    "sort": "M6 3v14l-3-3m3 3l3-3m5 3V3l-3 3m3-3l3 3",
    "sum": "M15 6V4H5l5 6-5 6h10v-2",
    "tag": "M3 3h7l8 8-7 7-8-8zm4 4h1",
    "trash": "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12M9 8v6m2-6v6",
    "underline": "M6 3v6a4 4 0 0 0 8 0V3M5 17h10",
    "undo": "M7 3L3 7l4 4M3 7h9a4 4 0 0 1 0 9H9",
    "warning": "M10 3l8 14H2zm0 5v4m0 2v1",
}


@cache
def icon(name: str) -> Markup:
    drawing = svg(".office-icon", viewBox="0 0 20 20", aria_hidden="true")[path(d=OUTLINES[name])]
    return Markup(drawing)
