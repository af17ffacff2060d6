"""Text fields, of which one at a time has the keyboard."""

from collections.abc import Callable

from fliperama import ui


class Form:
    def __init__(self) -> None:
        self._lines: list[Line] = []

    def line(
        self,
        placeholder: Callable[[], str],
        max_length: int,
        on_done: Callable[[str], object],
        *,
        mask: Callable[[str], str] = str,
    ) -> "Line":
        self._lines.append(line := Line(self, placeholder, max_length, on_done, mask=mask))
        return line

    def finish(self) -> None:
        """Submit the field that is being typed in."""
        for line in self._lines:
            if line.typing:
                line.enter(line.text.strip())


class Line(ui.TextEntry):
    """A text field that keeps its text once submitted, so that a typo can be fixed."""

    def __init__(
        self,
        form: Form,
        placeholder: Callable[[], str],
        max_length: int,
        on_done: Callable[[str], object],
        *,
        mask: Callable[[str], str],
    ) -> None:
        super().__init__(
            placeholder, max_length, on_send=self.enter, on_cancel=self._give_up, mask=mask
        )
        self._form, self._on_done = form, on_done
        self._before = ""

    def begin(self, text: str | None = None) -> None:
        if not self.typing:
            self._form.finish()
            self._before = self.text
        super().begin(self.text if text is None else text)

    def enter(self, text: str) -> None:
        self.text = text
        self.end()
        self._on_done(text)

    def _give_up(self) -> None:
        self.text = self._before
        self.end()
