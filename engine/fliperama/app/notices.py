"""What the player is told when something has happened to the data folder."""

from collections.abc import Iterator

from fliperama.errors import complain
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
        "Seu progresso é de uma versão mais nova do jogo e continua intacto. O que você "
        "fizer agora não será salvo."
    ),
    Notice.CONFLICT: N_(
        "Havia duas cópias diferentes do progresso. Ficamos com a mais adiantada e guardamos a "
        "outra na pasta de dados."
    ),
    Notice.REFUSED: N_(
        "Outra janela mudou o progresso primeiro, e sua última ação não pôde ser aplicada."
    ),
    Notice.DISK_FULL: N_(
        "Não foi possível salvar o progresso. O disco está cheio: libere espaço antes de sair."
    ),
    Notice.READ_ONLY: N_(
        "Não foi possível salvar o progresso. A pasta de dados ou seus arquivos são somente "
        "leitura."
    ),
    Notice.LOCKED: N_(
        "Não foi possível salvar o progresso. Outra janela ou programa está usando o arquivo; "
        "vamos continuar tentando."
    ),
    Notice.WRITE_FAILED: N_(
        "Não foi possível salvar o progresso. Houve um erro ao gravar na pasta de dados; vamos "
        "continuar tentando."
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
        complain(f"{error}")
        yield _(LOST_REPLAY).format(problem=error)
    while models.problems:
        problem = models.problems.pop(0)
        complain(f"{problem} (the built-in model is used)")
        yield _(BROKEN_REPLACEMENT).format(problem=problem)
