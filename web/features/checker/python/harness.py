"""Runs one program. The worker puts the interpreter's memory back as it was before each call of run().

Prints go to file descriptor 1. The reply goes to 2: a line of JSON, then each result as float64.
"""

import ctypes
import io
import json
import linecache
import os
import re
import sys
import traceback
import types

import numpy as np

# Loading a compiled module during a run would spend the interpreter.
import numpy.fft
import numpy.random
import numpy.typing

FILE = "your_code.py"


class Refusal(BaseException):
    """Its arguments are a kind of error and a message. `except Exception` does not catch it."""


class Printer(io.TextIOBase):
    def __init__(self, room):
        self.room = room

    def write(self, text):
        os.write(1, text[: self.room].encode(errors="replace"))
        is_full = len(text) > self.room
        self.room = max(0, self.room - len(text))
        if is_full:
            raise Refusal("output", "")
        return len(text)


def arguments_of(call, values):
    for argument in call["args"]:
        if isinstance(argument, dict):
            flat = values[argument["start"] : argument["end"]]
            yield flat.astype(argument["dtype"]).reshape(argument["shape"])
        else:
            yield argument


def as_array(result):
    try:
        array = np.asarray(result)
    except ValueError:
        raise Refusal("returned", type(result).__name__) from None
    if array.dtype.kind not in "biuf":
        is_array = isinstance(result, np.ndarray)
        raise Refusal("returned", array.dtype.name if is_array else type(result).__name__)
    return array


def results_of(program, values):
    code = program["code"]
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    exec(compile(code, FILE, "exec"), vars(module))
    room = program["mostValues"]
    for call in program["calls"]:
        function = vars(module).get(call["name"])
        if not callable(function):
            raise Refusal("missing", call["name"])
        array = as_array(function(*arguments_of(call, values)))
        room -= array.size
        if room < 0:
            raise Refusal("output", "")
        # Copied now, since a later call may change the array.
        yield {"shape": array.shape, "dtype": array.dtype.name}, array.astype("<f8").tobytes()


def describe(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    kind, message = "exception", f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, Refusal):
        kind, message = error.args
    elif isinstance(error, SyntaxError) and not lines:
        kind, message, lines = "syntax", f"{type(error).__name__}: {error.msg}", [error.lineno]
    elif isinstance(error, ImportError) and re.match(r"torch\b", error.name or ""):
        kind = "torch"
    elif isinstance(error, MemoryError) or message.startswith("ValueError: array is too big"):
        kind = "memory"
    elif isinstance(error, KeyboardInterrupt):
        kind, message = "timeout", ""
    line = {"line": lines[-1]} if lines and lines[-1] else {}
    return {"kind": kind, "message": message[:1000], **line}


def run(program_json, address, count):
    program = json.loads(program_json)
    values = np.frombuffer((ctypes.c_double * count).from_address(address))
    sys.stdout = sys.stderr = Printer(program["mostPrinted"])
    sys.stdin = io.StringIO()
    # Given back after a MemoryError, so that there is room to describe it.
    reserve = bytes(1 << 20)
    try:
        results = list(results_of(program, values))
        reply = {"results": [header for header, _ in results]}
    except BaseException as error:
        del reserve
        results, reply = [], {"error": describe(error)}
    os.write(2, b"".join([json.dumps(reply).encode(), b"\n", *(data for _, data in results)]))


sys.dont_write_bytecode = True
