"""unittest, and runners that build on it, such as Django's. We listen to the result that its runner makes."""

import sys

import ai_al_gaib_record as record

is_running = False


def hook(module):
    make_result = module.TextTestRunner._makeResult

    def make_watched_result(self):
        result = make_result(self)
        # A result that is made during a run belongs to a test.
        if not is_running and record.safely(record.enter)("unittest"):
            record.safely(Listener().listen)(result)
        return result

    module.TextTestRunner._makeResult = make_watched_result


def hook_main(module):
    create_tests = module.TestProgram.createTests

    def create_watched_tests(*args, **options):
        # The project's code is about to be loaded, and may exit.
        record.safely(record.enter)("unittest")
        return create_tests(*args, **options)

    module.TestProgram.createTests = create_watched_tests


class Listener:
    """Each method that has the name of one of a result's is called before that one."""

    EVENTS = """startTest stopTest addSuccess addFailure addError addSubTest addSkip addExpectedFailure
        addUnexpectedSuccess stopTestRun""".split()

    def listen(self, result):
        global is_running
        is_running = True
        self.result, self.test = result, None
        for name in self.EVENTS:
            setattr(result, name, both(record.safely(getattr(self, name)), getattr(result, name)))

    def startTest(self, test):
        self.test, self.outcome, self.failure = test, "skipped", None

    def addSuccess(self, test):
        self.outcome = "passed"

    def addSubTest(self, test, subtest, raised):
        if raised:
            self.addError(test, raised)
        elif not self.failure:
            self.outcome = "passed"

    def addSkip(self, test, _):
        # Otherwise it is one of its subtests.
        if test is self.test and not self.failure:
            self.outcome = "skipped"

    addExpectedFailure = addSkip

    def addError(self, test, raised):
        kind, value, trace = raised
        frames = []
        while trace:
            frames.insert(0, trace.tb_frame.f_code.co_filename)
            trace = trace.tb_next
        failure = record.error(kind.__name__, str(value), frames)
        if type(test).__name__ == "_FailedTest":
            write_unloaded(test._testMethodName, str(value))
        elif self.test is None:
            # The set-up of a class or a module has failed.
            record.write_test(str(test), None, "failed", failure)
        elif not self.failure:
            self.outcome, self.failure = "failed", failure

    addFailure = addError

    def addUnexpectedSuccess(self, test):
        self.outcome = "failed"

    def stopTest(self, test):
        kind = type(test)
        if kind.__module__ == "doctest":
            record.write_test(test.id(), None, self.outcome, self.failure)
        elif self.test is not None and kind.__module__ != "unittest.loader":
            name = "%s::%s" % (kind.__name__, test._testMethodName)
            record.write_test(name, getattr(sys.modules.get(kind.__module__), "__file__", None), self.outcome, self.failure)
        self.test = None

    def stopTestRun(self):
        global is_running
        is_running = False
        if self.result.shouldStop:
            record.write(kind="stopped")


def both(ours, theirs):
    def call(*args, **options):
        ours(*args, *options.values())
        return theirs(*args, **options)

    return call


def write_unloaded(module, trace):
    """unittest tells only the module's name. Its file is in the trace."""
    ending = "/%s.py" % module.replace(".", "/")
    files = [line.split('"')[1] for line in trace.splitlines() if line.startswith('  File "')]
    file = next((each for each in files if each.endswith(ending)), ending[1:])
    record.write_unloaded(file, trace.strip().splitlines()[-1])
