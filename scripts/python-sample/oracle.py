"""Says what CPython makes of each program: as a script, and as a module whose function is called."""
import contextlib
import io
import json
import sys
import traceback
import warnings

warnings.simplefilter("ignore")
request = json.load(sys.stdin)


def error_of(error):
    """Its name, and the program's innermost line where it has one."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}:{error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "lab"]
    return type(error).__name__ + (f":{lines[-1]}" if lines else "")


def attempt(action):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            outcome = repr(action())
        except Exception as error:
            outcome = error_of(error)
    return outcome, output.getvalue()


def record(source):
    try:
        # As bytes, since a file is read so.
        code = compile(source.encode(), "lab", "exec")
    except SyntaxError as error:
        return {"refused": error_of(error)}
    ending, output = attempt(lambda: exec(code, {"__name__": "__main__"}))
    module = {"__name__": "rectangle"}
    attempt(lambda: exec(code, module))
    function = module.get("is_point_in_rectangle")
    if not callable(function):
        return {"ending": ending, "output": output}
    answers = [attempt(lambda: function(*case))[0] for case in request["cases"]]
    short = "|".join({"True": "T", "False": "F"}.get(answer, answer) for answer in answers)
    return {"ending": ending, "output": output, "answers": short}


json.dump([record(source) for source in request["sources"]], sys.stdout)
