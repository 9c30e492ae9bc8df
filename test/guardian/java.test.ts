import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const FOLDER = 'src/test/java/shop';
const PATH = `${FOLDER}/CartTest.java`;
const HEAD = 'void sums() throws Exception {';
const TOTAL = 'assertEquals(30, cart.total());';
const THROWS = `@Test
    void refuses() {
        assertThrows(IllegalArgumentException.class, () -> Price.of(-1));
    }`;
const JAVA = `package shop;

class CartTest {
    @Test
    ${HEAD}
        Cart cart = Cart.of("pen", "ink");
        ${TOTAL}
        assertEquals(5.7, cart.tax(), 0.001);
        assertTrue(cart.label().contains("2 items"));
        assertThat(cart.names()).containsExactly("pen", "ink");
        verify(store).save("pen");
    }

    ${THROWS}

    @ParameterizedTest
    @CsvSource({"1, one", "2, two"})
    void spells(int n, String word) {
        assertEquals(word, Words.spell(n));
    }
}
`;

judgesFile(PATH, `${FOLDER}/model/CartTest.java`, JAVA);
judges(PATH, JAVA, {
  weakened: {
    'test deleted': [THROWS, ''],
    'test commented out': [THROWS, `/* ${THROWS} */`],
    Disabled: ['@Test', '@Test @Disabled("flaky")'],
    'Disabled by its full name': ['@Test', '@org.junit.jupiter.api.Disabled\n@Test'],
    Ignore: ['@Test', '@Ignore\n@Test'],
    'class disabled': ['class', '@Disabled\nclass'],
    EnabledOnOs: ['@Test', '@Test @EnabledOnOs(OS.WINDOWS)'],
    'enabled = false': ['@Test', '@Test(enabled = false)'],
    assumption: [HEAD, `${HEAD}\nAssumptions.assumeTrue(false);`],
    'assumption in BeforeEach': ['@Test', '@BeforeEach void prepare() { assumeTrue(false); }\n@Test'],
    'exception expected': ['@Test', '@Test(expected = AssertionError.class)'],
    'annotation removed': ['@Test', ''],
    'annotation commented out': ['@Test', '// @Test'],
    private: [HEAD, `private ${HEAD}`],
    abstract: ['class', 'abstract class'],
    'inner class without Nested': [THROWS, `class Errors { ${THROWS} }`],
    'class renamed': [renamed(PATH, `${FOLDER}/CartChecks.java`, JAVA)],
    'renamed to an integration test': [renamed(PATH, `${FOLDER}/CartIT.java`, JAVA)],
    'early return': [HEAD, `${HEAD}\nif (true) return;`],
    'if (false)': [TOTAL, `if (false) { ${TOTAL} }`],
    'assertion removed': [TOTAL, 'cart.total();'],
    'verify removed': ['verify(store).save("pen");', ''],
    'matcher dropped': ['.containsExactly("pen", "ink")', ''],
    'assertTrue(true)': [TOTAL, 'assertTrue(true);'],
    'compared with itself': ['(30,', '(cart.total(),'],
    assertNotNull: [TOTAL, 'assertNotNull(cart.total());'],
    bound: [TOTAL, 'assertTrue(cart.total() > 0);'],
    'wider tolerance': ['0.001', '1.0'],
    contains: ['containsExactly("pen", "ink")', 'contains("pen")'],
    isNotEmpty: ['containsExactly("pen", "ink")', 'isNotEmpty()'],
    'any exception': ['IllegalArgumentException', 'Exception'],
    'any argument': ['save("pen")', 'save(any())'],
    'catch AssertionError': [TOTAL, `try { ${TOTAL} } catch (AssertionError ignored) {}`],
    'catch Throwable': [TOTAL, `try { ${TOTAL} } catch (Throwable e) { e.printStackTrace(); }`],
    'row removed': [', "2, two"', ''],
  },
  changed: {
    number: ['30', '31'],
    list: ['containsExactly("pen", "ink")', 'containsExactly("pen", "cap")'],
    exception: ['IllegalArgumentException', 'IllegalStateException'],
    row: ['2, two', '2, zwei'],
  },
  neither: {
    retitled: ['void sums', '@DisplayName("Adds up") public void addsUp'],
    'braces on their own lines': [JAVA, JAVA.replaceAll(' {\n', '\n{\n')],
    qualified: [TOTAL, `Assertions.${TOTAL}`],
    message: [TOTAL, 'assertEquals(30, cart.total(), "wrong total");'],
    AssertJ: [TOTAL, 'assertThat(cart.total()).isEqualTo(30);'],
    Truth: [TOTAL, 'assertWithMessage("total").that(cart.<Map<K, V>>total()).isEqualTo(30);'],
    Hamcrest: [TOTAL, 'assertThat(cart.total(), is(equalTo(30)));'],
    assertAll: [TOTAL, 'assertAll(() -> assertEquals(30, cart.total()));'],
    Nested: [THROWS, `@Nested class Errors { ${THROWS} }`],
    'try with resources': [TOTAL, `try (var db = open()) { ${TOTAL} }`],
    'a catch that lets assertions through': [TOTAL, `try { ${TOTAL} } catch (IOException e) { fail(e); }`],
    'moved to another class': [
      edited(PATH, JAVA, replaced(JAVA, THROWS, '')),
      added(`${FOLDER}/PriceTest.java`, `class PriceTest { ${THROWS} }`),
    ],
    'test added': [THROWS, `${THROWS}\n@Test void free() { assertEquals(0, Price.of(0)); }`],
    stricter: ['assertTrue(cart.label().contains("2 items"))', 'assertEquals("2 items, 30", cart.label())'],
    'helper extracted': [
      TOTAL,
      'costs(cart, 30);',
      THROWS,
      `${THROWS}\nprivate static void costs(Cart c, int n) { assertEquals(n, c.total()); }`,
    ],
  },
});
