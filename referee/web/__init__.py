"""The table in a browser: a thin front end over the service. Its page is in templates/table/."""

from typing import Any

Json = dict[str, Any]
