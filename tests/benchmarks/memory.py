"""This process's peak memory. Linux only; `getrusage` would count that of the process which started it."""

from pathlib import Path


def peak_mb():
    status = Path("/proc/self/status")
    return int(status.read_text().split("VmHWM:")[1].split()[0]) // 1024 if status.exists() else 0
