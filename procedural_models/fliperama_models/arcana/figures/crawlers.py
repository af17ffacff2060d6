"""The legs and gait of whatever crawls."""

from fliperama.mesh import Mesh, join
from fliperama_models.arcana.kit import Paint, hose
from fliperama_models.arcana.rig import ARM, BODY, LEG, Motion, keys, pair, swing, twin


def six_legs(hip: float, spacing: float, paint: Paint) -> Mesh:
    """The middle pair hangs on the arm joints, so that the legs step three at a time."""

    def leg(y: float) -> Mesh:
        knee = (hip + 0.17, 0.08 + y * 1.25, 0.25, 0.045)
        return hose(
            paint,
            (hip, 0.08 + y, 0.22, 0.05),
            knee,
            (hip + 0.26, 0.05 + y * 1.5, 0.03, 0.03),
            steps=2,
        )

    return join(pair(LEG, leg(-spacing), leg(spacing)), pair(ARM, leg(0)))


def scuttle(reach: float) -> Motion:
    return (
        twin(LEG, lag=2, heading=swing(reach), roll=(0, 0.25, 0, 0))
        | twin(ARM, lag=2, heading=swing(-reach), roll=(0, 0, 0, 0.25))
        | keys(BODY, lift=(0, 0.035, 0, 0.035), heading=swing(0.07))
    )
