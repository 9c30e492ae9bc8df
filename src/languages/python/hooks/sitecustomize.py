# Every Python process of a check loads this first (see ../runners.ts). The syntax here must suit any version of Python.
import sys

try:
    if sys.version_info >= (3, 6):
        import ai_al_gaib_watch
finally:
    import os

    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    # This file hides any other of its name, so it loads that one.
    ours = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError:
        sys.modules["sitecustomize"] = ours
