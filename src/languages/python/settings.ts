import type { Settings } from '../settings.js';

export const settings: Settings = {
  files: /pyproject\.toml|setup\.cfg/,
  otherTools: /tox\./,
  sections: /[\w.:]*pytest[\w.]*/,
  spacedSections: /pytest/,
  excludes: /norecursedirs|collect_ignore(_glob)?(\.append|\.extend)?/,
  includes: /testpaths|python_(files|classes|functions)/,
  offWhenTrue: /ignore_outcome/,
  runners:
    /python3?(?! (-\S+ ){0,4}-m (pytest|unittest))(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|pytest|py\.test|unittest|tox|nox/,
  limits: /--?(collect-only|co|lf|last-failed|snapshot-update)/,
  limitsWithValue: /--?(ignore-glob|deselect)/,
  takeValue: /--?(cov|cov-report|tb|durations|W)/,
  keysInCode: /\.collect_ignore/,
  hooks: {
    leavesOut:
      /def pytest_ignore_collect|def pytest_collection_modifyitems[^]{0,1500}?(items\[:\] =|items\.(remove|clear|pop)|del items|mark\.(skip|xfail)|deselected)/,
    hidesFailures:
      /\.outcome = ["'](passed|skipped)|\.excinfo = None|\.force_result\(None\)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True/m,
    skipsAll: /(autouse=True\)\s+def |def pytest_runtest_setup)[^\n]*\n\s+pytest\.(skip|xfail)/,
  },
};
