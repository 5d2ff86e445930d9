"""A refusal whose advice names a command at a terminal, and a button on a page."""

from generator.common.problems import UserError


class AdvisedError(UserError):
    def __init__(self, reason: str, typed: str, tapped: str = "") -> None:
        super().__init__(f"{reason} {typed}".strip())
        self.on_a_page = f"{reason} {tapped}".strip()
