"""The database loses nothing."""

import os
import signal
import time
import unittest

from harness import ToolTest, patchwork

if os.name == "posix":
    import resource


class Database(ToolTest):
    def contents(self, name="db"):
        return (self.folder / name).read_bytes()

    def test_runs_at_once_all_land(self):
        runs = [self.start("enroll", "db", self.put(f"{seed}.ppm", patchwork(seed))) for seed in range(8)]
        for run in runs:
            self.assertRegex(run.communicate()[1], rb"^(asterism: waiting for another run.*\n)?$")
            self.assertEqual(run.returncode, 0)
        self.assertEqual(self.objects(), list("01234567"))
        self.assertEqual([path.name for path in self.folder.glob("db*")], ["db"])

    def test_what_is_not_a_database_is_never_overwritten(self):
        self.enrol(1)
        self.put("cut.db", self.contents()[:-1])
        self.put("notes.txt", "mine")
        (self.folder / "folder").mkdir()
        before = {path: path.is_file() and path.read_bytes() for path in self.folder.iterdir()}
        for target in "thing1.ppm", "cut.db", "notes.txt", "folder":
            for command, operand in ("enroll", "thing1.ppm"), ("merge", "db"), ("remove", "thing1"):
                self.tool(command, target, operand, status=1)
                self.assertIn(f"{target}: ", self.said)
        self.assertEqual({path: path.is_file() and path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_history_leaves_no_trace(self):
        self.enrol(1, 2, database="direct")
        self.enrol(2, 3)
        self.enrol(1, 2, database="part")
        self.tool("merge", "db", "part")
        self.assertEqual(self.objects(), ["thing1", "thing2", "thing3"])
        self.tool("remove", "db", "thing3", "thing4", status=1)
        self.assertIn('no object is named "thing4"', self.said)
        self.assertEqual(self.contents(), self.contents("direct"))

    def test_a_merge_is_all_or_nothing(self):
        self.enrol(1)
        self.tool("enroll", "small", "thing1.ppm", "--small")
        self.tool("merge", "out", "db", "small", status=1)
        self.assertFalse((self.folder / "out").exists())

    @unittest.skipUnless(os.name == "posix", "needs a limit on file size")
    def test_a_full_disk_or_death_while_writing_leaves_the_old_file(self):
        self.enrol(1)
        old = self.contents()
        self.put("new.ppm", patchwork(2))
        for room in 0, 100, len(old) // 2, len(old):
            # Past the limit, a write fails if the signal is ignored, and otherwise kills the process.
            for handling, status in (signal.SIG_IGN, 1), (signal.SIG_DFL, -signal.SIGXFSZ):

                def limit(room=room, handling=handling):
                    signal.signal(signal.SIGXFSZ, handling)
                    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

                printed = self.tool("enroll", "db", "new.ppm", preexec_fn=limit, status=status)
                self.assertEqual((printed, self.contents()), ("", old))
        self.tool("enroll", "db", "new.ppm")
        self.assertEqual(self.objects(), ["new", "thing1"])
        self.assertEqual([path.name for path in self.folder.glob("db*")], ["db"])

    def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(self):
        self.enrol(1)
        old = self.contents()
        start = time.perf_counter()
        self.enrol(2)
        duration, new = time.perf_counter() - start, self.contents()
        for step in range(16):
            self.put("db", old)
            run = self.start("enroll", "db", "thing2.ppm")
            time.sleep(duration * step / 15)
            run.kill()
            run.communicate()
            self.assertIn(self.contents(), (old, new))

    @unittest.skipUnless(os.name == "posix", "needs links and modes")
    def test_a_link_and_permissions_survive_a_save(self):
        self.enrol(1, database="real")
        (self.folder / "real").chmod(0o640)
        (self.folder / "db").symlink_to("real")
        self.enrol(2)
        self.assertEqual(self.objects("real"), ["thing1", "thing2"])
        self.assertEqual((self.folder / "real").stat().st_mode & 0o777, 0o640)
