import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const PATH = 'src/cart.rs';
const HEAD = 'fn sums() {';
const TOTAL = 'assert_eq!(total(&cart), 30);';
const PANICS = `#[test]
    #[should_panic(expected = "negative")]
    fn refuses() {
        price(-1);
    }`;
const TESTS = `#[test]
    ${HEAD}
        let cart = fill(&["pen", "ink"]);
        ${TOTAL}
        assert!(label(&cart).contains("2 items"));
        assert_eq!(find(&cart, 'p'), Some(0));
        assert!(matches!(load("x"), Err(Error::Missing)));
    }

    ${PANICS}
`;
const MODULE = `#[cfg(test)]\nmod tests {\n    use super::*;\n    ${TESTS}}\n`;
const RUST = `/// \`\`\`
/// assert_eq!(shop::total(&[]), 0);
/// \`\`\`
pub fn total<'a>(cart: &'a [Item]) -> u32 {
    assert!(cart.len() < 99);
    cart.iter().map(|item| item.price).sum()
}

${MODULE}`;

judgesFile('tests/cart.rs', 'tests/basket.rs', TESTS);
judges(PATH, RUST, {
  weakened: {
    'test deleted': [PANICS, ''],
    'module deleted': [MODULE, ''],
    'module commented out': [MODULE, `/* ${MODULE} */`],
    ignore: [HEAD, `#[ignore]\n${HEAD}`],
    'ignore with a reason': ['#[test]', '#[ignore = "flaky"]\n#[test]'],
    cfg_attr: [HEAD, `#[cfg_attr(unix, ignore)]\n${HEAD}`],
    should_panic: [HEAD, `#[should_panic]\n${HEAD}`],
    'attribute removed': ['#[test]', ''],
    'attribute swapped': ['#[test]', '#[allow(dead_code)]'],
    'never compiled': ['cfg(test)', 'cfg(any())'],
    'behind a feature': ['cfg(test)', 'cfg(all(test, feature = "slow"))'],
    'mod line removed': [edited('src/lib.rs', '#[cfg(test)]\nmod tests;\n', '')],
    'mod line behind a feature': [
      edited('src/lib.rs', '#[cfg(test)]\nmod tests;\n', '#[cfg(all(test, feature = "slow"))]\nmod tests;\n'),
    ],
    'file moved to a subfolder': [renamed('tests/cart.rs', 'tests/later/cart.rs', TESTS)],
    'early return': [HEAD, `${HEAD}\nreturn;`],
    'if false': [TOTAL, `if false { ${TOTAL} }`],
    'if cfg!': [TOTAL, `if cfg!(windows) { ${TOTAL} }`],
    'statement behind cfg': [TOTAL, `#[cfg(windows)]\n${TOTAL}`],
    'assertion removed': [TOTAL, 'let _ = total(&cart);'],
    'assertion commented out': [TOTAL, `// ${TOTAL}`],
    'assert!(true)': [TOTAL, 'assert!(true);'],
    'compared with itself': ['), 30)', '), total(&cart))'],
    bound: [TOTAL, 'assert!(total(&cart) > 0);'],
    assert_ne: [TOTAL, 'assert_ne!(total(&cart), 0);'],
    is_some: ["assert_eq!(find(&cart, 'p'), Some(0))", "assert!(find(&cart, 'p').is_some())"],
    is_err: ['matches!(load("x"), Err(Error::Missing))', 'load("x").is_err()'],
    'wildcard pattern': ['Error::Missing', '_'],
    'any panic': ['(expected = "negative")', ''],
    catch_unwind: [TOTAL, `let _ = std::panic::catch_unwind(|| { ${TOTAL} });`],
    'doctest ignored': ['/// ```', '/// ```ignore'],
    'doctest made text': ['/// ```', '/// ```text'],
  },
  changed: {
    number: ['30', '31'],
    option: ['Some(0)', 'Some(1)'],
    variant: ['Error::Missing', 'Error::Denied'],
    doctest: ['[]), 0', '[]), 1'],
    snapshot: [edited('src/snapshots/shop__cart.snap', '---\n30\n', '---\n31\n')],
  },
  neither: {
    retitled: ['fn sums', 'fn adds_up_prices'],
    'moved out of src': [renamed(PATH, 'crates/core/cart.rs', RUST)],
    'code changed': ['assert!(cart.len() < 99);', ''],
    wrapped: [TOTAL, 'assert_eq!(\ntotal(&cart),\n30,\n"wrong total",\n);'],
    'sides swapped': [TOTAL, 'assert_eq!(30, total(&cart));'],
    'operator for macro': [TOTAL, 'assert!(total(&cart) == 30);'],
    'tokio::test': ['#[test]', '#[tokio::test]', HEAD, `async ${HEAD}`],
    'moved to tests/': [edited(PATH, RUST, replaced(RUST, MODULE, '')), added('tests/cart.rs', TESTS)],
    'moved to a module file': [
      edited(PATH, RUST, replaced(RUST, MODULE, '#[cfg(test)]\nmod tests;')),
      added('src/cart/tests.rs', TESTS),
    ],
    'test added': [PANICS, `${PANICS}\n#[test]\nfn free() { assert_eq!(price(0), 0); }`],
    stricter: ['assert!(label(&cart).contains("2 items"))', 'assert_eq!(label(&cart), "2 items, 30")'],
    'helper extracted': [
      TOTAL,
      'costs(&cart, 30);',
      PANICS,
      `${PANICS}\nfn costs(c: &Cart, n: u32) { assert_eq!(total(c), n); }`,
    ],
  },
});
