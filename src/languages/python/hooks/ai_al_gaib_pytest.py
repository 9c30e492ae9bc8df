"""pytest. We register a plugin, because `--junitxml` would replace the project's own, and be handed on to inner runs."""

import os

import ai_al_gaib_record as record

INTERRUPTED = 2
is_running = False


def hook(module):
    get_config = module.get_config

    def get_config_with_plugin(*args, **options):
        config = get_config(*args, **options)
        # A session that is made during a run belongs to a test.
        if not is_running and record.runner in (None, "pytest"):
            config.pluginmanager.register(Plugin())
        return config

    module.get_config = get_config_with_plugin


class Plugin:
    def pytest_load_initial_conftests(self):
        # The project's code is about to be loaded, and may exit.
        record.safely(record.enter)("pytest")

    def pytest_configure(self, config):
        global is_running
        is_running = True
        self.root, self.folder = str(getattr(config, "rootpath", None) or config.rootdir), os.getcwd()
        # The outcome so far of each test that is under way, and its failure.
        self.open = {}
        self.retried = set()
        record.safely(record.enter)("pytest")

    def pytest_unconfigure(self):
        global is_running
        is_running = False

    def pytest_collectreport(self, report):
        if report.failed:
            record.safely(self.write_unloaded)(report)

    def pytest_runtest_logreport(self, report):
        record.safely(self.note)(report)

    def pytest_sessionfinish(self, session, exitstatus):
        if exitstatus == INTERRUPTED or session.shouldstop or getattr(session, "shouldfail", False):
            record.write(kind="stopped")

    def file_of(self, report):
        return os.path.join(self.root, report.nodeid.partition("::")[0])

    def write_unloaded(self, report):
        lines = str(report.longrepr).splitlines()
        errors = [line[1:].strip() for line in lines if line.startswith("E ")]
        record.write_unloaded(self.file_of(report), "\n".join(errors or lines))

    def note(self, report):
        """A test has a report for its set-up, its call, each of its subtests and its teardown."""
        outcome, failure = self.open.pop(report.nodeid, ("skipped", None))
        if report.when == "setup":
            outcome, failure = "skipped", None
        if "rerun" in (report.outcome, outcome):
            # pytest-rerunfailures will start this test again.
            self.retried.add(report.nodeid)
            self.open[report.nodeid] = "rerun", None
            return
        if report.failed and not failure:
            outcome, failure = "failed", self.failure_in(report.longrepr)
        elif report.when == "call" and not failure:
            # The test's own report follows those of its subtests.
            outcome = "passed" if report.passed else "skipped"
        if report.when in ("setup", "call"):
            self.open[report.nodeid] = outcome, failure
        else:
            name = report.nodeid.partition("::")[2] or report.nodeid
            record.write_test(name, self.file_of(report), outcome, failure, report.nodeid in self.retried)

    def failure_in(self, shown):
        crash = getattr(shown, "reprcrash", None)
        if crash is None:
            # A doctest, or a fixture that does not exist.
            text = str(shown)
            return record.error("AssertionError" if "\nExpected" in text else "", text, [])
        places = [getattr(entry, "reprfileloc", None) for entry in reversed(shown.reprtraceback.reprentries)]
        frames = [os.path.join(self.folder, str(place.path)) for place in [crash] + places if place]
        name, _, rest = crash.message.partition(":")
        if all(part.isidentifier() for part in name.split(".")):
            return record.error(name, rest.strip(), frames)
        return record.error("AssertionError", crash.message, frames)
