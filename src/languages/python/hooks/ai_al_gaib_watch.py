"""Waits for this process to import a test runner, and then hooks into it."""

import os
import sys

import ai_al_gaib_pytest
import ai_al_gaib_record
import ai_al_gaib_unittest


def pass_through_tox(_):
    """tox drops the variables that its config does not name, so we put ours back into each of its commands."""
    import subprocess

    start = subprocess.Popen.__init__

    def start_with_hooks(self, *args, **options):
        env = options.get("env")
        if env is not None and ai_al_gaib_record.runner is None:
            path = os.pathsep.join(filter(None, [os.path.dirname(__file__), env.get("PYTHONPATH")]))
            options["env"] = dict(env, PYTHONPATH=path, AI_AL_GAIB_REPORTS=ai_al_gaib_record.FOLDER)
        start(self, *args, **options)

    subprocess.Popen.__init__ = start_with_hooks


HOOKS = {
    "_pytest.config": ai_al_gaib_pytest.hook,
    "unittest.runner": ai_al_gaib_unittest.hook,
    "unittest.main": ai_al_gaib_unittest.hook_main,
    "tox.run": pass_through_tox,
}


class AfterImport:
    """Calls a module's hook once the module has been loaded."""

    def find_spec(self, name, path=None, target=None):
        hook = HOOKS.pop(name, None)
        if hook is None:
            return None
        from importlib.machinery import SourceFileLoader
        from importlib.util import find_spec

        spec = find_spec(name)
        # A loader of another kind may serve many modules.
        if spec and isinstance(spec.loader, SourceFileLoader):
            load = spec.loader.exec_module

            def load_and_hook(module):
                del spec.loader.exec_module
                load(module)
                ai_al_gaib_record.safely(hook)(module)

            spec.loader.exec_module = load_and_hook
        return spec


if ai_al_gaib_record.FOLDER:
    sys.meta_path.insert(0, AfterImport())
