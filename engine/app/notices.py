"""What the player is told when something has happened to the data folder."""

from engine.store.notice import Notice
from engine.ui.i18n import N_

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
