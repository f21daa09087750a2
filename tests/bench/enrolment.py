"""Times enrolment on one thread and on two, beside the OpenCV peer on one, and single queries likewise."""

import argparse
import csv
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from accuracy import output


def enrol(tool, database, lists, threads):
    """Seconds for the whole processes, with decoding and saving."""
    start = time.perf_counter()
    for path in lists:
        output(tool, "enroll", database, "--list", path, "--threads", threads)
    return time.perf_counter() - start


def peer_seconds(lists, scratch):
    """By the peer's own clock: decoding, SIFT and its index, but neither Python's start nor saving."""
    (scratch / "none.csv").write_text("image\n")
    command = [sys.executable, Path(__file__).with_name("peer.py"), "opencv", scratch / "none.csv", *lists]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return float(re.search(r"in ([\d.]+) s", said)[1])


def single_queries(tool, database, queries):
    """For each thread count, the best of three times for each of some photos, with and without decoding."""
    with open(queries) as file:
        photos = list(dict.fromkeys(queries.parent / row["image"] for row in csv.DictReader(file)))[::8]
    whole, decoded = {1: [], 2: []}, {1: [], 2: []}
    for photo in photos:
        answers = []
        for threads in whole:
            runs = [
                json.loads(output(tool, "query", database, photo, "--json", "--threads", threads)[0]) for _ in range(3)
            ]
            whole[threads].append(min(run["ms"]["total"] for run in runs))
            decoded[threads].append(min(run["ms"]["total"] - run["ms"]["decode"] for run in runs))
            answers.append({**runs[0], "ms": None})
        if answers[0] != answers[1]:
            sys.exit(f"{photo}: two threads answer differently from one")
    for title, times in ("with decoding", whole), ("without decoding", decoded):
        one, two = statistics.fmean(times[1]), statistics.fmean(times[2])
        print(f"one query in a new process, {title}: {one:.1f} ms, and {two:.1f} ms on two threads: {one / two:.2f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["holidays", "distractors"])
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_intermixed_args()
    lists = [options.data / name / "enroll.csv" for name in options.sets]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        one, two = (enrol(options.tool, scratch / f"{threads}.db", lists, threads) for threads in (1, 2))
        if (scratch / "1.db").read_bytes() != (scratch / "2.db").read_bytes():
            sys.exit("two threads make another database than one")
        print(f"enrolment: {one:.2f} s, and {two:.2f} s on two threads: {one / two:.2f}x", flush=True)
        single_queries(options.tool, scratch / "1.db", options.data / options.sets[0] / "query.csv")
        if not options.no_peer:
            peer = peer_seconds(lists, scratch)
            print(f"enrolment by OpenCV: {peer:.1f} s, so one thread is {peer / one:.2f}x as fast")


if __name__ == "__main__":
    main()
