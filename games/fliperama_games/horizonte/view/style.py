"""The title's colours, and its words for what the rules name."""

from fliperama import ui
from fliperama.mesh import rgb
from fliperama.ui import N_, _
from fliperama_games.horizonte.rules.balance import CIVILIAN, NO_ORGANISATION, SKINS
from fliperama_games.horizonte.rules.career import job_of
from fliperama_games.horizonte.rules.state import Citizen

INK = rgb(0x10142A)
MONEY, WARNING = rgb(0x8CF0A8), rgb(0xFFB4A8)
WORK_COLORS = rgb(0x2E8CFF), rgb(0xFF3D4A), rgb(0xFF9422)
XP_COLORS = rgb(0x4DF0FF), rgb(0x2F6BFF)

THEME = ui.Theme(
    panel=rgb(0x0D1428, 0.84),
    border=rgb(0xFFFFFF, 0.16),
    shadow=rgb(0x050A1A, 0.45),
    muted=rgb(0xBFCCE4),
    accent=rgb(0x5CE0FF),
    highlight=rgb(0xFFD24D),
)

# The rules' own names, listed here so that the catalog has them.
NAMES = (
    N_("Civil"), N_("Polícia"), N_("Exército"), N_("Hospital"), N_("Prefeitura"), N_("Privada"),
    N_("Admin"), N_("Transportadora"), N_("Servidor público"), N_("Nenhuma"),
)  # fmt: skip

_UNIFORMED = {job_of(skin): skin for skin in SKINS if skin != CIVILIAN}


def reais(amount: int) -> str:
    return f"R$ {ui.number(amount)}"


def job_name(job: str) -> str:
    return _("{skin} · uniforme").format(skin=_(_UNIFORMED[job])) if job in _UNIFORMED else _(job)


def organisation_name(citizen: Citizen) -> str:
    """The name as the player typed it, untranslated, or the translated text for none."""
    return citizen.organisation if citizen.rank else _(NO_ORGANISATION)
