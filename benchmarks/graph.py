"""Times MorphoGene's `graph` and HistomicsTK's graph features. Run it through graph.sh."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

# HistomicsTK's function needs nothing else of its package, so it runs from its source file.
PEER = """
import runpy, sys
import numpy as np
source = runpy.run_path(sys.argv[1] + "/histomicstk/features/compute_global_cell_graph_features.py")
points = np.loadtxt(sys.argv[2], delimiter=",", skiprows=1)
source["_compute_global_cell_graph_features"](points, 10.0 * np.arange(1, 6), (3, 5, 7))
"""


def layouts(count):
    random = np.random.default_rng(1)
    side = round(count**0.5)
    uniform = random.random((count, 2)) * 20 * side
    yield "uniform", uniform
    yield "whole pixels", (uniform * 2).round() / 2
    yield "clustered", uniform[np.arange(count) % 100] + random.normal(0, 100, (count, 2))
    yield "grid", np.column_stack(np.divmod(np.arange(count), side)) * 7.3
    yield "crowded", uniform / 20


def report(name, command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    outcome = f"{usage.ru_utime + usage.ru_stime:.1f} CPU-s, {usage.ru_maxrss // 1024} MB"
    print(f"{name:32}{'failed after ' if status else ''}{outcome}", flush=True)


count, product = int(sys.argv[1]), sys.argv[2:]
with tempfile.TemporaryDirectory() as folder:
    table = Path(folder, "points.csv")
    graph = [*product, "graph", table, "--out", folder]
    for name, points in layouts(count):
        np.savetxt(table, points, "%.6f", ",", header="x_um,y_um", comments="")
        report(name, graph)
        if name == "uniform":
            if "HISTOMICSTK" in os.environ:
                peer = [sys.executable, "-c", PEER, os.environ["HISTOMICSTK"], table]
                report("uniform, HistomicsTK", peer)
            classes = ("lymphocyte", "epithelial", "stromal")
            with table.open("w") as out:
                out.write("x_um,y_um,class\n")
                out.writelines(f"{x:.6f},{y:.6f},{classes[i % 3]}\n" for i, (x, y) in enumerate(points))
            report("uniform, with classes", graph)
