"""Measures mAP and query time against the number of distractors, as the reference-point paper's Fig. 10 does.

The distractor photos are mirrored and negated to make four times as many. WORK keeps those, the figures, the plot
and a database of the distractors for each method. A run replaces only the points that it measures.
"""

import argparse
import csv
import json
import shutil
import statistics
import time
from pathlib import Path

import matplotlib.pyplot as plt
from accuracy import output
from PIL import Image, ImageOps
from score import score

CURVES = {
    "default": {"default": []},
    "pca-sift": {name: ["--verify", name] for name in ("reference-point", "wgc", "vote")},
}
CHANGES = {
    "mirrored": ImageOps.mirror,
    "negated": ImageOps.invert,
    "both": lambda image: ImageOps.invert(ImageOps.mirror(image)),
}


def distractor_rows(data, work, count):
    """The originals come first. Objects are grouped as in the set's list."""
    listed = data / "distractors/enroll.csv"
    with open(listed) as file:
        originals = [((listed.parent / row["image"]).resolve(), row["object"]) for row in csv.DictReader(file)]
    rows = originals[:count]
    for label, change in CHANGES.items():
        (work / label).mkdir(parents=True, exist_ok=True)
        for number, (path, name) in enumerate(originals[: count - len(rows)]):
            copy = work / label / f"{number}.jpg"
            if not copy.exists():
                change(Image.open(path).convert("RGB")).save(copy, quality=90)
            rows.append((copy.resolve(), f"{name} {label}"))
    if len(rows) < count:
        raise SystemExit(f"there are only {len(rows)} distractors")
    return rows


def enrol_set(options, name, method, database, start=None):
    database.unlink(missing_ok=True)
    if start and start.exists():
        shutil.copy(start, database)
    output(options.tool, "enroll", database, "--list", options.data / name / "enroll.csv", "--method", method)
    return database


def query_set(options, name, database, *flags):
    queries = options.data / name / "query.csv"
    lines = output(options.tool, "query", database, "--list", queries, "--json", "--top", 100, "--threads", 1, *flags)
    return [json.loads(line) for line in lines]


def measure(options, distractors, name, curves):
    joined = enrol_set(options, name, distractors.stem, options.work / "joined.db", distractors)
    queries = options.data / name / "query.csv"
    points = {curve: score(queries, query_set(options, name, joined, *flags)) for curve, flags in curves.items()}
    joined.unlink()
    return points


def print_stage_times(options, name):
    """Without and with the distractors by turns, as a machine's speed drifts. Each photo counts its best of three."""
    runs = {
        enrol_set(options, name, "default", options.work / "alone.db"): [],
        enrol_set(options, name, "default", options.work / "joined.db", options.work / "default.db"): [],
    }
    for database in [*runs] * 3:
        runs[database].append([result["ms"] for result in query_set(options, name, database)])
    for database, repeats in runs.items():
        best = [min(times, key=lambda ms: ms["total"]) for times in zip(*repeats)]
        means = {stage: round(statistics.fmean(ms[stage] for ms in best), 1) for stage in best[0]}
        print(name, database.stem, "ms", json.dumps(means), flush=True)
        database.unlink()


def run_method(options, method, rows, figures):
    """Grows one database of distractors, and joins each set to it at each size."""
    database, enrolled = options.work / f"{method}.db", 0
    database.unlink(missing_ok=True)
    for count in sorted(options.counts):
        if count > enrolled:
            with open(options.work / "more.csv", "w", newline="") as file:
                csv.writer(file).writerows([("image", "object"), *rows[enrolled:count]])
            start = time.perf_counter()
            output(options.tool, "enroll", database, "--list", options.work / "more.csv", "--method", method)
            print(f"{method}: {count - enrolled} more distractors in {time.perf_counter() - start:.1f} s", flush=True)
            enrolled = count
        for name in options.sets:
            for curve, point in measure(options, database, name, CURVES[method]).items():
                figures.setdefault(name, {}).setdefault(curve, {})[str(count)] = point
                print(name, curve, count, json.dumps(point), flush=True)


def plot(figures, path):
    _, axes = plt.subplots(1, len(figures), figsize=(4.8 * len(figures), 3.6), squeeze=False, layout="constrained")
    for axis, (name, curves) in zip(axes[0], figures.items()):
        for curve, points in curves.items():
            counts = sorted(map(int, points))
            axis.plot(counts, [points[str(count)]["map"] for count in counts], marker="o", markersize=4, label=curve)
        axis.set(title=name, xlabel="distractors", ylabel="mAP (%)")
        axis.grid(alpha=0.3)
    axes[0][0].legend()
    plt.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "tool", "data", "work":
        parser.add_argument(name, type=Path)
    parser.add_argument("--counts", type=int, nargs="+", default=[0, 1000, 2500, 5000, 10000])
    parser.add_argument("--sets", nargs="+", default=["holidays", "buildings"])
    parser.add_argument("--methods", nargs="+", choices=CURVES, default=list(CURVES))
    options = parser.parse_args()
    rows = distractor_rows(options.data, options.work, max(options.counts))
    saved = options.work / "figures.json"
    figures = json.loads(saved.read_text()) if saved.exists() else {}
    for method in options.methods:
        run_method(options, method, rows, figures)
        saved.write_text(json.dumps(figures, indent=1))
    plot(figures, options.work / "distractors.png")
    for name in options.sets if "default" in options.methods else []:
        print_stage_times(options, name)


if __name__ == "__main__":
    main()
