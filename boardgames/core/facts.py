"""What a command or a report found, as it is printed with `--json`."""

from typing import Any

Facts = dict[str, Any]
