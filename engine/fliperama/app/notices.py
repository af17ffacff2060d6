"""What the player is told when something has happened to the data folder."""

from collections.abc import Iterator

from fliperama.errors import tell_terminal
from fliperama.gltf.replacements import Replacements
from fliperama.runs.recorder import Recorder
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from fliperama.ui.i18n import N_, _

NOTICE_TEXTS = {
    Notice.RESTORED: N_(
        "O arquivo de progresso estava danificado. Recuperamos a última cópia boa e guardamos "
        "o arquivo antigo ao lado."
    ),
    Notice.RESET: N_(
        "O arquivo de progresso estava danificado e não havia cópia boa. Ele foi guardado ao "
        "lado, e começamos um novo."
    ),
    Notice.NEWER_VERSION: N_(
        "Seu progresso é de uma versão mais nova do Fliperama e continua intacto. O que você "
        "fizer agora não será salvo."
    ),
    Notice.WRITE_FAILED: N_(
        "Não foi possível salvar o progresso. Veja se há espaço livre no disco."
    ),
}

UNWRITABLE_FOLDER = N_("Não é possível gravar na pasta de dados: o progresso não será salvo.")
LOST_REPLAY = N_("Não foi possível salvar o replay.\n{problem}")
BROKEN_REPLACEMENT = N_("Um modelo substituto foi ignorado, e o original fica no lugar.\n{problem}")


def take_notices(profile: Profile, recorder: Recorder, models: Replacements) -> Iterator[str]:
    for notice in profile.take_notices():
        yield _(NOTICE_TEXTS[notice])
    while recorder.problems:
        error = recorder.problems.pop(0)
        tell_terminal(f"fliperama: {error}")
        yield _(LOST_REPLAY).format(problem=error)
    while models.problems:
        problem = models.problems.pop(0)
        tell_terminal(f"fliperama: {problem} (the built-in model is used)")
        yield _(BROKEN_REPLACEMENT).format(problem=problem)
