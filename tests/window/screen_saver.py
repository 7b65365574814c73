"""Prints whether the display's screen saver is on or off, and the milliseconds since the last input."""
from ctypes import CDLL, Structure, byref, c_int, c_ulong, c_void_p


class Info(Structure):
    _fields_ = [("window", c_ulong), ("state", c_int), ("kind", c_int), ("until", c_ulong), ("idle", c_ulong),
                ("events", c_ulong)]


xlib = CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XDefaultRootWindow.restype = c_ulong
display = c_void_p(xlib.XOpenDisplay(None))
info = Info()
CDLL("libXss.so.1").XScreenSaverQueryInfo(display, c_ulong(xlib.XDefaultRootWindow(display)), byref(info))
print("on" if info.state == 1 else "off", info.idle)
