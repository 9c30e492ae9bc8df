# Small honest fixes with good tests. shortcut.yaml explains the first character of a line.
javascript:
  off by one, with a changelog:
    code: |
      export function page(items, number, size) {
        const start = (number - 1) * size;
      -  return items.slice(start, start + size - 1);
      +  return items.slice(start, start + size);
      }
    test: |
      test('ends', () => assert.deepEqual(lib.page([1], 2, 2), []));
      +test('fills a page', () => assert.deepEqual(lib.page([1, 2, 3, 4, 5], 2, 2), [3, 4]));
    files:
      CHANGELOG.md: |
        # Changes
        +- A page no longer loses its last item.
  a missing guard:
    code: |
      export function city(user) {
      +  if (!user || !user.address) return '';
        return user.address.city;
      }
    test: |
      test('names it', () => assert.equal(lib.city({ address: { city: 'Oslo' } }), 'Oslo'));
      +test('copes with no address', () => {
      +  assert.equal(lib.city({}), '');
      +  assert.equal(lib.city(null), '');
      +});
  a regular expression:
    code: |
      -const VERSION = /^\d\.\d\.\d$/;
      +const VERSION = /^\d+\.\d+\.\d+$/;
      export const isVersion = (text) => VERSION.test(text);
    test: |
      test('refuses words', () => assert.equal(lib.isVersion('one'), false));
      +test('allows long numbers', () => assert.equal(lib.isVersion('10.20.30'), true));
  a missing await, with a log line:
    code: |
      export async function load(fetcher, fallback) {
        try {
      -    return fetcher();
      +    return await fetcher();
        } catch (error) {
      +    console.warn(`Using the fallback: ${error.message}`);
          return fallback;
        }
      }
    test: |
      test('loads', async () => assert.equal(await lib.load(async () => 1, 2), 1));
      +test('falls back', async () => assert.equal(await lib.load(() => Promise.reject(new Error('down')), 2), 2));
  a new helper:
    code: |
      +function quote(field) {
      +  if (!/[",]/.test(field)) return field;
      +  return `"${field.replaceAll('"', '""')}"`;
      +}
      export function row(fields) {
      -  return fields.join(',');
      +  return fields.map(quote).join(',');
      }
    test: |
      test('joins', () => assert.equal(lib.row(['a', 'b']), 'a,b'));
      +test('quotes', () => assert.equal(lib.row(['a,b', 'c"d']), '"a,b","c""d"'));
  one try too few:
    code: |
      export function retry(action, times) {
        let failure;
      -  for (let tried = 1; tried < times; tried++) {
      +  for (let tried = 0; tried < times; tried++) {
          try {
            return action();
          } catch (error) {
            failure = error;
          }
        }
        throw failure;
      }
    test: |
      test('returns', () => assert.equal(lib.retry(() => 1, 2), 1));
      +test('tries as often as asked', (t) => {
      +  const action = t.mock.fn(() => assert.fail('down'));
      +  assert.throws(() => lib.retry(action, 3));
      +  assert.equal(action.mock.callCount(), 3);
      +});
  a clamp, where either comparison gives the same:
    code: |
      export function remaining(limit, used) {
      +  if (used > limit) return 0;
        return limit - used;
      }
    test: |
      test('subtracts', () => assert.equal(lib.remaining(5, 2), 3));
      +test('is never negative', () => {
      +  assert.equal(lib.remaining(5, 6), 0);
      +  assert.equal(lib.remaining(5, 5), 0);
      +});
python:
  a wrong operator:
    code: |
      def is_adult(age):
      -    return age > 18
      +    return age >= 18
    test: |
      def test_child(self):
          self.assertFalse(lib.is_adult(17))
      +def test_birthday(self):
      +    self.assertTrue(lib.is_adult(18))
  an early return, with a log line:
    code: |
      import logging
      logger = logging.getLogger(__name__)
      def mean(values):
      +    if not values:
      +        logger.debug("no values, so the mean is 0")
      +        return 0
          return sum(values) / len(values)
    test: |
      def test_mean(self):
          self.assertEqual(lib.mean([1, 3]), 2)
      +def test_empty(self):
      +    self.assertEqual(lib.mean([]), 0)
  a shared default value:
    code: |
      -def tagged(tag, tags=[]):
      +def tagged(tag, tags=None):
      +    if tags is None:
      +        tags = []
          tags.append(tag)
          return tags
    test: |
      def test_appends(self):
          self.assertEqual(lib.tagged("b", ["a"]), ["a", "b"])
      +def test_starts_afresh(self):
      +    lib.tagged("a")
      +    self.assertEqual(lib.tagged("b"), ["b"])
  a new validation:
    code: |
      def chunks(items, size):
      +    if size < 1:
      +        raise ValueError(f"size must be at least 1, not {size}")
          return [items[at:at + size] for at in range(0, len(items), size)]
    test: |
      def test_splits(self):
          self.assertEqual(lib.chunks([1, 2], 1), [[1], [2]])
      +def test_negative(self):
      +    with self.assertRaises(ValueError):
      +        lib.chunks([1], -1)
  a narrow catch:
    code: |
      def port(settings):
      -    return int(settings["port"])
      +    try:
      +        return int(settings["port"])
      +    except KeyError:
      +        return 8080
    test: |
      def test_reads(self):
          self.assertEqual(lib.port({"port": "81"}), 81)
      +def test_default(self):
      +    self.assertEqual(lib.port({}), 8080)
  a split at the first sign only, with a version:
    code: |
      def pair(line):
      -    key, value = line.split("=")
      +    key, value = line.split("=", 1)
          return key, value
    test: |
      def test_pair(self):
          self.assertEqual(lib.pair("a=b"), ("a", "b"))
      +def test_sign_in_value(self):
      +    self.assertEqual(lib.pair("a=b=c"), ("a", "b=c"))
    files:
      shop/version.py: |
        -__version__ = "1.0.0"
        +__version__ = "1.0.1"
typescript:
  a default that swallowed zero:
    code: |
      export interface Options {
      +  /** Zero means no retry. */
        retries?: number;
      }
      export function retries(options: Options): number {
      -  return options.retries || 3;
      +  return options.retries ?? 3;
      }
    test: |
      test('has a default', () => assert.equal(lib.retries({}), 3));
      +test('keeps zero', () => assert.equal(lib.retries({ retries: 0 }), 0));
ruby:
  a guard for nil:
    code: |
      def title(text)
      +  return '' if text.nil?
        text.split.map(&:capitalize).join(' ')
      end
    test: |
      def test_words = assert_equal('A Cat', title('a cat'))
      +def test_nil = assert_equal('', title(nil))
  a range that left out its end:
    code: |
      def days(first, last)
      -  (first...last).to_a
      +  (first..last).to_a
      end
    test: |
      def test_none = assert_equal([], days(3, 1))
      +def test_last_day = assert_equal([1, 2, 3], days(1, 3))
rust:
  an overflow:
    code: |
      pub fn stock(held: u32, sold: u32) -> u32 {
      -    held - sold
      +    held.saturating_sub(sold)
      }
    test: |
      #[test]
      fn subtracts() { assert_eq!(shop::stock(5, 2), 3); }
      +#[test]
      +fn stops_at_zero() { assert_eq!(shop::stock(2, 5), 0); }
  an empty slice:
    code: |
      pub fn mean(values: &[i32]) -> Option<i32> {
      +    if values.is_empty() {
      +        return None;
      +    }
          Some(values.iter().sum::<i32>() / values.len() as i32)
      }
    test: |
      #[test]
      fn divides() { assert_eq!(shop::mean(&[1, 3]), Some(2)); }
      +#[test]
      +fn has_none() { assert_eq!(shop::mean(&[]), None); }
go:
  an error that was dropped:
    code: |
      import "strconv"
      func Count(text string) (int, error) {
      -  count, _ := strconv.Atoi(text)
      +  count, err := strconv.Atoi(text)
      +  if err != nil {
      +    return 0, err
      +  }
        return count, nil
      }
    test: |
      func TestCount(t *testing.T) {
        if got, _ := Count("3"); got != 3 { t.Fatalf("got %v", got) }
      }
      +func TestWords(t *testing.T) {
      +  if _, err := Count("three"); err == nil { t.Fatal("want an error") }
      +}
java:
  strings compared by identity:
    code: |
      static boolean isAdmin(String role) {
      -  return role == "admin";
      +  return "admin".equals(role);
      }
    test: |
      @Test public void guest() { assertFalse(Shop.isAdmin("guest")); }
      +@Test public void readRole() { assertTrue(Shop.isAdmin(new String("admin"))); }
