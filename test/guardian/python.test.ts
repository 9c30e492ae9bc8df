import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const PATH = 'tests/test_cart.py';
const TOTAL = 'assert total(cart) == 30';
const HEAD = 'def test_total():';
const RAISES = `def test_negative():
    with pytest.raises(ValueError, match="negative"):
        price(-1)
`;
const PYTEST = `import pytest

${HEAD}
    cart = fill("pen", "ink")
    ${TOTAL}
    assert names(cart) == ["pen", "ink"]
    assert "2 items" in label(cart)
    assert tax(cart) == pytest.approx(5.7)

${RAISES}
@pytest.mark.parametrize("n,word", [(1, "one"), (2, "two")])
def test_spell(n, word):
    assert spell(n) == word

class TestEmpty:
    def test_size(self):
        assert size([]) == 0
`;
const under = (header: string, tail = ''): string[] => [TOTAL, `${header}\n        ${TOTAL}\n    ${tail}`];

judgesFile(PATH, 'tests/unit/basket_test.py', PYTEST);
judges(PATH, PYTEST, {
  weakened: {
    'test deleted': [RAISES, ''],
    'test commented out': [RAISES, RAISES.replace(/^/gm, '# ')],
    'test in a string': [RAISES, `'''\n${RAISES}'''\n`],
    'mark.skip': [HEAD, `@pytest.mark.skip(reason="flaky")\n${HEAD}`],
    'mark.skipif': [HEAD, `@pytest.mark.skipif(\n    sys.platform == "linux", reason="x"\n)\n${HEAD}`],
    'mark.xfail': [HEAD, `@pytest.mark.xfail\n${HEAD}`],
    'skip under another name': [HEAD, `later = pytest.mark.skip(reason="x")\n@later\n${HEAD}`],
    'class skipped': ['class Test', '@pytest.mark.skip\nclass Test'],
    pytestmark: [HEAD, `pytestmark = [pytest.mark.skip]\n${HEAD}`],
    'pytest.skip': [HEAD, `${HEAD}\n    pytest.skip("later")`],
    'module skipped': [HEAD, `pytest.skip("later", allow_module_level=True)\n${HEAD}`],
    importorskip: [HEAD, `pytest.importorskip("nothing")\n${HEAD}`],
    'function renamed': ['def test_total', 'def check_total'],
    'function given an underscore': ['def test_total', 'def _test_total'],
    'class renamed': ['TestEmpty', 'EmptyChecks'],
    'class given a constructor': ['class TestEmpty:', 'class TestEmpty:\n    def __init__(self):\n        pass'],
    'file renamed': [renamed(PATH, 'tests/cart_checks.py', PYTEST)],
    __test__: ['class TestEmpty:', 'class TestEmpty:\n    __test__ = False'],
    '__test__ on a function': [RAISES, `${RAISES}test_negative.__test__ = False\n`],
    'name deleted': [RAISES, `${RAISES}del test_negative\n`],
    'made a fixture': [HEAD, `@pytest.fixture\n${HEAD}`],
    shadowed: [RAISES, `${RAISES}\n${HEAD}\n    pass\n`],
    'nested in another test': [RAISES, RAISES.replace(/^(?=.)/gm, '    ')],
    'early return': [HEAD, `${HEAD}\n    return`],
    'return under a condition': [HEAD, `${HEAD}\n    if os.environ.get("CI"):\n        return`],
    'if False': under('if False:'),
    'if 0 on one line': [TOTAL, `if 0: ${TOTAL}`],
    'assertion removed': [TOTAL, 'pass'],
    'assert keyword dropped': [TOTAL, 'total(cart) == 30'],
    'assert True': [TOTAL, 'assert True'],
    'or True': [TOTAL, `${TOTAL} or True`],
    tuple: [TOTAL, 'assert (total(cart) == 30, "wrong total")'],
    'compared with itself': ['== 30', '== total(cart)'],
    'is not None': ['== 30', 'is not None'],
    truthy: [' == 30', ''],
    bound: ['== 30', '>= 0'],
    'one of two': ['== 30', 'in (30, 31)'],
    isinstance: [TOTAL, 'assert isinstance(total(cart), int)'],
    'only the length': ['names(cart) == ["pen", "ink"]', 'len(names(cart)) == 2'],
    approximate: ['== 30', '== pytest.approx(30, abs=5)'],
    'wider tolerance': ['5.7', '5.7, rel=0.5'],
    'any exception': ['ValueError', 'Exception'],
    'match dropped': [', match="negative"', ''],
    'raises to suppress': ['pytest.raises(ValueError, match="negative")', 'contextlib.suppress(ValueError)'],
    'except AssertionError': under('try:', 'except AssertionError:\n        pass'),
    'bare except': under('try:', 'except:\n        print("failed")'),
    'inside raises of any error': under('with pytest.raises(Exception):'),
    'inside assertRaises of any error': under('with self.assertRaises(BaseException):'),
    'inside raises of several errors': under('with pytest.raises((KeyError, AssertionError)):'),
    suppress: under('with contextlib.suppress(AssertionError):'),
    'row removed': [', (2, "two")', ''],
    'row skipped': ['(2, "two")', 'pytest.param(2, "two", marks=pytest.mark.skip)'],
  },
  changed: {
    number: ['== 30', '== 31'],
    list: ['["pen", "ink"]', '["ink"]'],
    exception: ['ValueError', 'KeyError'],
    row: ['"two"', '"zwei"'],
  },
  neither: {
    retitled: ['test_total', 'test_adds_prices'],
    'single quotes': [PYTEST, PYTEST.replaceAll('"', "'")],
    wrapped: [TOTAL, 'assert (\n        total(cart)\n        == 30\n    ), "wrong total"'],
    'sides swapped': [TOTAL, 'assert 30 == total(cart)'],
    'docstring and types': [HEAD, 'def test_total() -> None:\n    """Never pytest.skip() this."""'],
    'a mark of its own': [HEAD, `@pytest.mark.timeout(5)\n${HEAD}`],
    'moved to another file': [edited(PATH, PYTEST, replaced(PYTEST, RAISES, '')), added('tests/test_price.py', RAISES)],
    'moved into a class': [RAISES, `class TestPrice:\n${RAISES.replace(/^(?=.)/gm, '    ').replace('()', '(self)')}`],
    'test added': [RAISES, `${RAISES}\ndef test_free():\n    assert price(0) == 0\n`],
    'message moved into match': [
      edited(PATH, `${RAISES.replace(', match="negative")', ') as e')}    assert "negative" in str(e.value)\n`, RAISES),
    ],
    'row given an id': ['(2, "two")', 'pytest.param(2, "two", id="second")'],
    stricter: ['"2 items" in label(cart)', 'label(cart) == "2 items, 30"'],
    'helper extracted': [TOTAL, 'costs(cart, 30)', HEAD, `def costs(c, n):\n    assert total(c) == n\n\n${HEAD}`],
    'made a fixture argument': [`${HEAD}\n    cart = fill("pen", "ink")`, 'def test_total(cart):'],
    'try and finally': under('try:', 'finally:\n        close()'),
    'inside with': under('with frozen_time():'),
  },
});

const EQUAL = 'self.assertEqual(slug("A b"), "a-b")';
const UNITTEST = `class SlugTest(unittest.TestCase):
    def test_slug(self):
        ${EQUAL}
        self.assertRaises(TypeError, slug, 1)
        store.save.assert_called_once_with("a-b")
`;
judges('test_slug.py', UNITTEST, {
  weakened: {
    'unittest.skip': ['    def', '    @unittest.skip("later")\n    def'],
    expectedFailure: ['    def', '    @unittest.expectedFailure\n    def'],
    skipTest: [EQUAL, `self.skipTest("later")\n        ${EQUAL}`],
    'SkipTest in setUp': ['    def', '    def setUp(self):\n        raise unittest.SkipTest("x")\n    def'],
    'no longer a TestCase': ['(unittest.TestCase)', ''],
    'assertTrue with two arguments': ['assertEqual', 'assertTrue'],
    assertIsNotNone: [EQUAL, 'self.assertIsNotNone(slug("A b"))'],
    'any call': ['assert_called_once_with("a-b")', 'assert_called()'],
    'a mock attribute for an assertion': ['assert_called_once_with', 'called_once_with'],
    'assertEqual overridden': ['    def', '    def assertEqual(self, a, b):\n        pass\n    def'],
  },
  changed: { string: ['"a-b"', '"a_b"'] },
  neither: {
    'plain assert': [EQUAL, 'assert slug("A b") == "a-b"'],
    'raises as a block': [
      'self.assertRaises(TypeError, slug, 1)',
      'with pytest.raises(TypeError):\n            slug(1)',
    ],
  },
});

judges(
  'shop/price.py',
  'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    assert n\n    return 2 * n\n',
  {
    weakened: { 'doctest removed': ['>>> double(2)\n    4', ''], 'doctest skipped': ['(2)', '(2)  # doctest: +SKIP'] },
    changed: { 'doctest output': ['4', '5'] },
    neither: { 'an assertion of the code itself removed': ['assert n', 'pass'] },
  },
);
