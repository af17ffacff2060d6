"""SDL's virtual gamepads, which reach the game through the real library."""

from fliperama.input.gamepads import start_controllers

# USB vendor and product, by which SDL knows a pad's make.
XBOX_360, XBOX_ONE = (0x045E, 0x028E), (0x045E, 0x02EA)
DUALSHOCK_3, DUALSHOCK_4, DUALSENSE = (0x054C, 0x0268), (0x054C, 0x09CC), (0x054C, 0x0CE6)
SWITCH_PRO = 0x057E, 0x2009

# SDL's own names, so that a wrong number in the engine's tables would show.
BUTTONS = {
    "face_a": "a", "face_b": "b", "face_x": "x", "face_y": "y", "back": "back", "guide": "guide",
    "start": "start", "lstick": "leftstick", "rstick": "rightstick", "lshoulder": "leftshoulder",
    "rshoulder": "rightshoulder", "dpad_up": "dpup", "dpad_down": "dpdown", "dpad_left": "dpleft",
    "dpad_right": "dpright", "share": "misc1", "rgrip": "paddle1", "lgrip": "paddle2",
    "rgrip2": "paddle3", "lgrip2": "paddle4",
}  # fmt: skip
TRIGGERS = {"ltrigger": "lefttrigger", "rtrigger": "righttrigger"}

_plugged = []


def unplug_all():
    while _plugged:
        _plugged[-1].unplug()


class VirtualPad:
    """It is plugged in when made. `motor` is how hard it rumbles, from 0 to 1."""

    def __init__(self, model=XBOX_360):
        self._sdl = sdl = start_controllers()
        self.motor = 0.0
        self._description = sdl.SDL_VirtualJoystickDesc(
            version=1,
            type=sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=sdl.SDL_CONTROLLER_AXIS_MAX,
            nbuttons=len(BUTTONS),
            vendor_id=model[0],
            product_id=model[1],
            Rumble=sdl.joystick.CFUNC_Rumble(self._rumble),
        )
        self._joystick = None
        self.plug()

    @property
    def plugged(self):
        return self._joystick is not None

    def plug(self):
        self._joystick = self._sdl.SDL_JoystickOpen(
            self._sdl.SDL_JoystickAttachVirtualEx(self._description)
        )
        assert self._joystick, self._sdl.SDL_GetError()
        _plugged.append(self)
        self._sdl.SDL_JoystickUpdate()

    def unplug(self):
        sdl = self._sdl
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
        index = instances.index(sdl.SDL_JoystickInstanceID(self._joystick))
        assert sdl.SDL_JoystickDetachVirtual(index) == 0
        sdl.SDL_JoystickClose(self._joystick)
        self._joystick = None
        _plugged.remove(self)

    def hold(self, name, amount=1.0):
        """A button, or a trigger from 0 to 1."""
        sdl = self._sdl
        if name in TRIGGERS:
            self._move(TRIGGERS[name], 2 * amount - 1)
        else:
            number = sdl.SDL_GameControllerGetButtonFromString(BUTTONS[name].encode())
            sdl.SDL_JoystickSetVirtualButton(self._joystick, number, bool(amount))
        sdl.SDL_JoystickUpdate()
        return self

    def release(self, name):
        return self.hold(name, 0)

    def tap(self, name):
        return self.hold(name).release(name)

    def tilt(self, right, up, stick="left"):
        self._move(f"{stick}x", right)
        self._move(f"{stick}y", -up)
        self._sdl.SDL_JoystickUpdate()
        return self

    def _move(self, axis, travel):
        number = self._sdl.SDL_GameControllerGetAxisFromString(axis.encode())
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, number, round(travel * 32767))

    def _rumble(self, userdata, low, high):
        self.motor = low / 0xFFFF
        return 0


def plug_into(driver, model=XBOX_360):
    """An offscreen app looks for no pads by itself."""
    driver.app.devices.gamepads.start()
    pad = VirtualPad(model)
    driver.frames(dt=0)
    return pad
