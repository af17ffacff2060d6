"""Online play in words: what went wrong, what to do, and what others can see."""

from fliperama.net import Problem
from fliperama.ui import N_, _

INSTALL_ONLINE = 'python -m pip install "aiortc~=1.18.0" "aioice~=0.15.1" certifi'
"""The extra `online`, spelled out: it works however the game itself was installed."""

NO_INTERNET: tuple[Problem, ...] = (
    "tracker",
    "no_tls",
    "no_webrtc",
    "no_extra",
    "tls_untrusted",
    "tls_name",
    "tls_date",
    "tls_failed",
)
"""The problems that leave only the local network."""

_WORDS: dict[Problem, tuple[str, str]] = {
    "not_found": (
        N_("Sala não encontrada."),
        N_("Nenhuma sala respondeu a esse código. Confira-o com quem criou a sala."),
    ),
    "no_answer": (
        N_("Ninguém respondeu."),
        N_("Confira o endereço, se a sala está aberta e se um firewall bloqueia a porta."),
    ),
    "tracker": (
        N_("Nenhum tracker respondeu."),
        N_("Só a rede local funciona. Confira a internet ou troque os trackers em Nome e rede."),
    ),
    "lan_only": (N_("Só na rede local."), N_("Não há trackers em Nome e rede.")),
    "no_tls": (
        N_("Trackers wss:// indisponíveis."),
        N_("Esta instalação não tem TLS. Jogue na rede local ou use um tracker ws://."),
    ),
    "tls_untrusted": (
        N_("Certificado não confiável."),
        N_("Nenhuma autoridade conhecida assina o do tracker. Troque de rede ou de tracker."),
    ),
    "tls_name": (
        N_("Certificado de outro endereço."),
        N_("Confira o tracker em Nome e rede, e se esta rede pede login no navegador."),
    ),
    "tls_date": (
        N_("Certificado fora da validade."),
        N_("Confira a data deste aparelho. Se estiver certa, troque o tracker em Nome e rede."),
    ),
    "tls_failed": (
        N_("A conexão segura falhou."),
        N_("O tracker não aceitou TLS. Confira em Nome e rede se ele é wss:// ou ws://."),
    ),
    "no_webrtc": (
        N_("Só na rede local."),
        N_("Esta instalação não tem WebRTC (aiortc). Jogue na mesma rede ou pelo endereço."),
    ),
    "no_extra": (
        N_("Só na rede local."),
        N_("Para jogar pela internet, feche o jogo e rode:\n{command}"),
    ),
    "nat": (
        N_("Esta conexão precisa de TURN."),
        N_("A sala existe, mas o NAT barra a ligação direta. Informe um TURN em Nome e rede."),
    ),
    "relay": (
        N_("O servidor TURN não funcionou."),
        N_("A sala existe, mas está fora de alcance. Confira endereço, usuário e senha do TURN."),
    ),
    "cannot_listen": (
        N_("Não foi possível abrir a sala."),
        N_("O sistema não deixou o jogo receber conexões."),
    ),
    "version": (
        N_("Versões diferentes."),
        N_("A sala usa outra versão do jogo. Todos precisam da mesma."),
    ),
    "needs_code": (N_("Sala fechada."), N_("Só entra quem tem o código dela.")),
    "wrong_code": (N_("Código errado."), N_("A sala desse endereço tem outro código.")),
    "full": (N_("Sala cheia."), N_("Os quatro lugares estão ocupados.")),
    "seat_lost": (N_("Tarde demais."), N_("O seu lugar na sala não está mais guardado.")),
    "kicked": (N_("Você foi removido."), N_("O anfitrião tirou você da sala.")),
    "bad_guest": (N_("Conexão recusada."), N_("O anfitrião recebeu dados inválidos deste jogo.")),
    "bad_host": (N_("Conexão encerrada."), N_("O anfitrião enviou dados inválidos.")),
    "host_left": (N_("O anfitrião saiu."), N_("Você fica com tudo o que ganhou.")),
    "lost": (
        N_("Conexão perdida."),
        N_("O anfitrião não respondeu por 30 segundos. Você fica com tudo o que ganhou."),
    ),
    "expired": (N_("A sala expirou."), N_("Nenhuma partida começou em 20 minutos.")),
    "finished": (N_("A sala fechou."), N_("Ela fecha 90 segundos depois do fim da partida.")),
}


def explain(problem: Problem) -> tuple[str, str]:
    """A headline for the problem, and its details."""
    headline, detail = _WORDS[problem]
    return _(headline), _(detail).format(command=INSTALL_ONLINE)


def privacy_note() -> str:
    return _("Online, os jogadores se conectam direto e veem o endereço IP uns dos outros.")
