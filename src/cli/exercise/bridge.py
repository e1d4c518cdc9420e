"""Runs a student's Python file for the checker: bridge.py game|functions FILE SEED.

It judges nothing. Its messages are JSON between two NUL characters, in the midst of the program's own output.
"""
import ast, builtins, io, json, os, random, re, sys, time, types
from importlib.machinery import SourceFileLoader

MODE, PATH, SEED = sys.argv[1:]
ROOT = os.path.dirname(PATH)
LOAD_SECONDS, TURN_SECONDS, CALL_SECONDS, MOST_OUTPUT = 3, 2, 0.5, 200_000
SCREENS = ("tkinter", "turtle", "pygame", "curses")
requests, replies = sys.stdin.buffer, sys.stdout.buffer


class Stop(BaseException):
    """Takes control back from the student's code."""


class Run:
    """What one stretch of the student's code has used: a call, or the time between two inputs."""

    def __init__(self, seconds):
        self.deadline = time.process_time() + seconds
        self.ticks = self.printed = 0
        self.late_loops = self.problem = None


def send(message):
    replies.write(b"\0" + json.dumps(message).encode() + b"\0")
    replies.flush()


def place(frames):
    own = [(code, line) for code, line in frames if code.co_filename.startswith(ROOT)]
    return {"file": os.path.relpath(own[-1][0].co_filename, ROOT), "line": own[-1][1]} if own else {}


def stop(kind, **more):
    frames, frame = [], sys._getframe()
    while frame:
        frames.insert(0, (frame.f_code, frame.f_lineno))
        frame = frame.f_back
    run.problem = run.problem or {"kind": kind, **place(frames), **more}
    raise Stop


def tick(file, line):
    """Starts each turn of each loop. It raises again and again, so that a bare `except` cannot hold on."""
    if run.problem:
        raise Stop
    run.ticks += 1
    if run.late_loops is not None:
        run.late_loops[file, line] = run.late_loops.get((file, line), 0) + 1
        if run.ticks > 2000 or time.process_time() > run.deadline + 1:
            # The loops inside the endless one turn more often than it does.
            file, line = min(run.late_loops, key=lambda loop: (run.late_loops[loop], loop))
            stop("flood" if run.printed > MOST_OUTPUT else "loop", file=file, line=line)
    elif run.ticks % 64 == 0 and (run.printed > MOST_OUTPUT or time.process_time() > run.deadline):
        run.late_loops, run.ticks = {}, 0


def describe(error):
    if run.problem:
        return run.problem
    frames, trace = [], error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code, trace.tb_lineno))
        trace = trace.tb_next
    name = type(error).__name__
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(ROOT):
        file = os.path.relpath(error.filename, ROOT)
        return {"kind": "syntax", "file": file, "line": error.lineno, "detail": f"{name}: {error.msg}"}
    kind = {"SystemExit": "exit", "NotImplementedError": "unwritten"}.get(name, "crash")
    return {"kind": kind, **place(frames), "detail": f"{name}: {error}"}


class Keyboard(io.RawIOBase):
    def readable(self):
        return True

    def readinto(self, buffer):
        global run
        if MODE == "functions" or run.problem:
            stop("input")
        send({"waiting": True})
        line = requests.readline() or os._exit(0)
        run = Run(TURN_SECONDS)
        buffer[: len(line)] = line
        return len(line)


class Screen(io.RawIOBase):
    def writable(self):
        return True

    def fileno(self):
        return 1

    def write(self, data):
        run.printed += len(data)
        if MODE == "game" and run.printed <= MOST_OUTPUT:
            replies.write(bytes(data).replace(b"\0", b""))
        return len(data)


class NoScreens:
    @staticmethod
    def find_spec(name, *_):
        if name in SCREENS and MODE == "game":
            stop("unsupported", detail=name)


def parse(source, path):
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, (ast.While, ast.For)):
            call = ast.parse(f"__tick__({os.path.relpath(path, ROOT)!r}, {node.lineno})").body[0]
            node.body.insert(0, ast.increment_lineno(call, node.lineno - 1))
        elif isinstance(node, ast.FunctionDef):
            idle = lambda step: isinstance(step, ast.Pass) or isinstance(getattr(step, "value", 0), ast.Constant)
            if all(idle(step) and isinstance(step, (ast.Pass, ast.Expr)) for step in node.body):
                empty.add((path, node.lineno))
    return tree


def parse_what_parses(source, path):
    """Leaves out the top-level blocks that hold a syntax error, so that the other functions can be checked."""
    lines = source.decode("utf-8-sig", "replace").splitlines(True)
    starts = [at for at, line in enumerate(lines) if re.match(r"(?!else|elif|except|finally)[^\s#)\]}]", line)]
    steps, done = [], 0
    for start in starts:
        for end in [at for at in starts + [len(lines)] if at > start >= done][:80]:
            try:
                steps += parse("\n" * start + "".join(lines[start:end]), path).body
                done = end
                break
            except (SyntaxError, ValueError):
                pass
    unparsed.extend(re.findall(r"(?m)^\s*def\s+(\w+)", "".join(lines)))
    return steps


def execute(module, path):
    global run
    modules.append(module)
    with open(path, "rb") as file:
        source = file.read()
    if MODE == "game":
        return exec(compile(parse(source, path), path, "exec"), vars(module))
    try:
        compile(source, path, "exec")
        steps = parse(source, path).body
    except (SyntaxError, ValueError) as error:
        problems.append(describe(error))
        steps = parse_what_parses(source, path)
    # One statement at a time: the functions written below a game or a crash are still defined.
    definitions = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
    flags = 0
    for step in steps:
        if problems and not isinstance(step, definitions):
            continue
        try:
            code = compile(ast.Module([step], []), path, "exec", flags)
            if isinstance(step, ast.ImportFrom) and step.module == "__future__":
                flags |= sum(getattr(__import__("__future__"), name.name).compiler_flag for name in step.names)
            exec(code, vars(module))
        except BaseException as error:
            problems.append(describe(error))
            run = Run(TURN_SECONDS)


def exec_module(loader, module, usual=SourceFileLoader.exec_module):
    return execute(module, loader.path) if loader.path.startswith(ROOT) else usual(loader, module)


def serve():
    global run
    functions = {
        name: value
        for module in reversed(modules)
        for name, value in vars(module).items()
        if callable(value) and hasattr(getattr(value, "__wrapped__", value), "__code__")
    }
    codes = {name: getattr(value, "__wrapped__", value).__code__ for name, value in functions.items()}
    defined = [
        {"name": name, "parameters": code.co_argcount, "isEmpty": (code.co_filename, code.co_firstlineno) in empty}
        for name, code in codes.items()
    ]
    send({"functions": defined, "unparsed": unparsed, **({"problem": problems[0]} if problems else {})})
    for line in requests:
        request = json.loads(line)
        # A function that is given nothing may have a whole dictionary to read.
        run = Run(CALL_SECONDS if request["args"] else LOAD_SECONDS)
        try:
            value = functions[request["name"]](*request["args"])
            if run.problem:
                raise Stop
        except BaseException as error:
            send({"problem": describe(error)})
            continue
        reply = {"shown": repr(value)[:200], "printed": run.printed > 0}
        if '"' not in reply["shown"]:
            reply["shown"] = reply["shown"].replace("'", '"')
        try:
            send({"value": json.loads(json.dumps(value, allow_nan=False)), **reply})
        except (TypeError, ValueError):
            send({"value": {}, **reply})


modules, problems, unparsed, empty = [], [], [], set()
run = Run(LOAD_SECONDS)
random.seed(int(SEED))
builtins.__tick__ = tick
time.sleep = lambda seconds: None
os.system = lambda command, usual=os.system: 0 if re.match("cls|clear|pause", command) else usual(command)
SourceFileLoader.exec_module = exec_module
sys.meta_path.insert(0, NoScreens)
sys.argv, sys.path[0] = [PATH], ROOT
sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
sys.stdout = io.TextIOWrapper(Screen(), "utf-8", "replace", write_through=True)
sys.modules["getpass"] = types.SimpleNamespace(getpass=input, getuser=lambda: "Camille")

# Under another name than __main__, a well-behaved file does not start its game.
main = types.ModuleType("__main__" if MODE == "game" else "__exercise__")
main.__file__ = PATH
bridge, sys.modules[main.__name__] = sys.modules["__main__"], main
try:
    execute(main, PATH)
    if MODE == "functions":
        serve()
    sys.stdout.flush()
    send({"problem": run.problem} if run.problem else {})
except BaseException as error:
    send({"problem": describe(error)})
os._exit(0)
