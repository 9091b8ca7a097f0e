"""A report of an unexpected error: the page's last requests, to be made again. See `static/js/report.js`."""

import json
import traceback

from rotonde.app.session import Session
from rotonde.core.reading import Field, check_version

FORMAT = "rotonde-report"
VERSION = 1
#: A screen's opening, the requests that the page keeps, and a job.
MAX_REQUESTS = 1002


def reproduce(report: Field) -> str | None:
    """The traceback of the first request that fails, if any does."""
    check_version(report["version"].integer(1, 10**6), VERSION)
    requests = [json.dumps(request.table()) for request in report["requests"].items(1, MAX_REQUESTS)]
    session = Session()
    try:
        for request in requests:
            session.handle(request)
    except Exception:
        return traceback.format_exc()
    return None
