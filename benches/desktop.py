"""A private X display with a window manager, and the figures that Linux keeps on a process."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Process = subprocess.Popen[bytes]


@contextmanager
def running(command: Sequence[str | Path], stdout: int = subprocess.DEVNULL, **env: str) -> Iterator[Process]:
    process = subprocess.Popen(command, env=os.environ | env, stdout=stdout)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def display() -> Iterator[None]:
    server = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset".split()
    with running(server, subprocess.PIPE) as xvfb:
        assert xvfb.stdout
        os.environ["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        with running(["sh", "-c", "exec openbox 2>/dev/null"]):
            time.sleep(1)
            yield


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True)


def cpu_s(process: Process, main_thread_only: bool = False) -> float:
    folder = f"/proc/{process.pid}/task/{process.pid}" if main_thread_only else f"/proc/{process.pid}"
    fields = Path(f"{folder}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory_mb(process: Process) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
