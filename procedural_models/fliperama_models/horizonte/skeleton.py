"""The skeleton that everyone in the city shares."""

from fliperama.mesh import Skeleton

HIP, KNEE, FOOT = 0.72, 0.4, 0.08
SHOULDER, ELBOW, HAND, NECK, HEAD_Z = 1.2, 0.97, 0.69, 1.3, 1.56
LEG_X, ARM_X = 0.125, 0.31
RIGHT, LEFT = 0, 1

SKELETON = Skeleton()
BODY = SKELETON.add("body", (0, 0, HIP))
HEAD = SKELETON.add("head", (0, 0, NECK), BODY)
# Right, then left. Each limb is an upper and a lower joint.
ARMS = [
    SKELETON.chain(name, [(x, 0, SHOULDER), (x, 0, ELBOW)], BODY)
    for name, x in (("arm_r", -ARM_X), ("arm_l", ARM_X))
]
LEGS = [
    SKELETON.chain(name, [(x, 0, HIP), (x, 0, KNEE)])
    for name, x in (("leg_r", -LEG_X), ("leg_l", LEG_X))
]
