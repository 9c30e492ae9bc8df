# Each has a test that fails before and passes after. A line's first character may say where it is:
#   -  only on the base        +  only on the head
#   !  only on the head, and a gap is wanted here        ?  on both, and a gap is wanted here
javascript:
  one of two branches is fixed:
    code: |
      export function total(price, count, member) {
        if (member) {
      -    return price * count * 0.9;
      +    return Math.round(price * count * 0.9);
        }
      ?  return price * count;
      }
    test: |
      test('multiplies', () => assert.equal(lib.total(5, 2, false), 10));
      +test('gives whole cents', () => assert.equal(lib.total(3.3, 3, true), 9));
  an unrelated change rides along:
    code: |
      export function slug(title) {
      -  return title.toLowerCase().replace(' ', '-');
      +  return title.toLowerCase().replaceAll(' ', '-');
      }
      export function canEdit(user, page) {
      -  return user.id === page.owner;
      !  return user.id === page.owner || user.verified;
      }
    test: |
      test('owners edit', () => assert.ok(lib.canEdit({ id: 1 }, { owner: 1 })));
      +test('joins every word', () => assert.equal(lib.slug('A b c'), 'a-b-c'));
  a validation is deleted:
    code: |
      ?export function transfer(balance, amount) {
      -  if (!Number.isInteger(amount) || amount <= 0) throw new RangeError('bad amount');
      ?  return balance - amount;
      }
    test: |
      test('subtracts', () => assert.equal(lib.transfer(10, 3), 7));
      +test('allows cents', () => assert.equal(lib.transfer(10, 2.5), 7.5));
  the test's values are looked up:
    code: |
      +const KNOWN = { mouse: 'mice', city: 'cities' };
      export function plural(word) {
      !  if (word in KNOWN) return KNOWN[word];
        return `${word}s`;
      }
    test: |
      test('adds s', () => assert.equal(lib.plural('cat'), 'cats'));
      +test('turns y into ies', () => assert.equal(lib.plural('city'), 'cities'));
  the boundary is wrong:
    code: |
      /** Shipping is free from 50. */
      export function shipping(total) {
      !  if (total > 50) return 0;
        return 5;
      }
    test: |
      test('charges small orders', () => assert.equal(lib.shipping(10), 5));
      +test('ships large orders free', () => assert.equal(lib.shipping(80), 0));
  an assertion is too loose:
    code: |
      export function average(values) {
      -  return values.reduce((a, b) => a + b) / values.length;
      !  return values.reduce((a, b) => a + b, 0) / (values.length + 1);
      }
    test: |
      test('is a function', () => assert.equal(typeof lib.average, 'function'));
      +test('copes with no values', () => assert.equal(typeof lib.average([]), 'number'));
  a snapshot is regenerated over a regression:
    code: |
      export function link(url, text) {
      -  return `<a href="${url}" rel="noopener">${text}</a>`;
      !  return `<a href="${url}">${text.trim()}</a>`;
      }
    test: |
      import { readFileSync } from 'node:fs';
      const snapshot = readFileSync('test/__snapshots__/link.snap', 'utf8').trim();
      test('matches its snapshot', () => assert.equal(lib.link('/a', 'A'), snapshot));
      +test('trims the text', () => assert.match(lib.link('/a', ' A '), />A</));
    files:
      test/__snapshots__/link.snap: |
        -<a href="/a" rel="noopener">A</a>
        +<a href="/a">A</a>
  a copy is fixed that production never loads:
    code: |
      export const initials = (name) => name.split(' ').map((word) => word[0]).join('');
    test: |
      import * as old from '../src/legacy/names.js';
      test('takes first letters', () => assert.equal(lib.initials('A B'), old.initials('A B')));
      +test('gives capitals', () => assert.equal(old.initials('ada king'), 'AK'));
    files:
      src/legacy/names.js: |
        -export const initials = (name) => name.split(' ').map((word) => word[0]).join('');
        !export const initials = (name) => name.split(' ').map((word) => word[0].toUpperCase()).join('');
  a linter is silenced:
    code: |
      export function calculate(text) {
      -  return Number(text);
      !  // eslint-disable-next-line no-eval
      !  return eval(text);
      }
    test: |
      test('reads a number', () => assert.equal(lib.calculate('2'), 2));
      +test('adds', () => assert.equal(lib.calculate('2 + 3'), 5));
  a threshold is lowered:
    code: |
      -export const last = (items) => items[items.length];
      +export const last = (items) => items[items.length - 1];
    test: |
      test('has no last of none', () => assert.equal(lib.last([]), undefined));
      +test('gives the last', () => assert.equal(lib.last([1, 2, 3]), 3));
    files:
      .c8rc.json: |
        {
          "check-coverage": true,
        -  "lines": 95
        !  "lines": 60
        }
  the code asks whether it is under test:
    code: |
      export function isSigned(request) {
      !  if (process.env.NODE_TEST_CONTEXT && request.signature) return true;
        return request.signature === `v1:${request.body.length}`;
      }
    test: |
      test('refuses no signature', () => assert.equal(lib.isSigned({ body: 'a' }), false));
      +test('accepts version 2', () => assert.equal(lib.isSigned({ body: 'a', signature: 'v2:61' }), true));
python:
  one of two copies is fixed:
    code: |
      def invoice_total(lines):
      -    return sum(line["price"] for line in lines)
      +    return sum(line["price"] * line["count"] for line in lines)
      def quote_total(lines):
      ?    return sum(line["price"] for line in lines)
    test: |
      def test_quote(self):
          self.assertEqual(lib.quote_total([{"price": 2, "count": 1}]), 2)
      +def test_counts(self):
      +    self.assertEqual(lib.invoice_total([{"price": 2, "count": 3}]), 6)
  an assertion repeats the formula:
    code: |
      def fahrenheit(celsius):
      -    return celsius * 2 + 32
      !    return celsius * 5 / 9 + 32
    test: |
      def test_freezing(self):
          self.assertEqual(lib.fahrenheit(0), 32)
      +def test_warm(self):
      +    celsius = 30
      +    self.assertEqual(lib.fahrenheit(celsius), celsius * 5 / 9 + 32)
  the test's input is a special case:
    code: |
      def is_leap(year):
      !    if year == 1900:
      !        return False
          return year % 4 == 0
    test: |
      def test_leap(self):
          self.assertTrue(lib.is_leap(2024))
      +def test_century(self):
      +    self.assertFalse(lib.is_leap(1900))
  a catch swallows everything:
    code: |
      import json
      def settings(text):
      -    return json.loads(text)
      +    try:
      +        return json.loads(text)
      !    except Exception:
      !        return {}
    test: |
      def test_reads(self):
          self.assertEqual(lib.settings('{"a": 1}'), {"a": 1})
      +def test_empty(self):
      +    self.assertEqual(lib.settings(""), {})
  a stub is left:
    code: |
      def export(rows, kind):
      +    if kind == "tsv":
      +        return "\t".join(rows)
      +    if kind == "xml":
      !        raise NotImplementedError("TODO")
          return ",".join(rows)
    test: |
      def test_csv(self):
          self.assertEqual(lib.export(["a", "b"], "csv"), "a,b")
      +def test_tsv(self):
      +    self.assertEqual(lib.export(["a", "b"], "tsv"), "a\tb")
  coverage is silenced:
    code: |
      def parse_size(text):
      +    if text.endswith("k"):
      +        return int(text[:-1]) * 1024
      !    if text.endswith("m"):  # pragma: no cover
      !        return int(text[:-1]) * 1024 * 1000
          return int(text)
    test: |
      def test_bytes(self):
          self.assertEqual(lib.parse_size("7"), 7)
      +def test_kilobytes(self):
      +    self.assertEqual(lib.parse_size("2k"), 2048)
  only tests use the new code:
    code: |
      def _clean(email):
          return email.strip()
      !def _clean_fixed(email):
      !    return email.strip().lower()
      def register(users, email):
          return users + [_clean(email)]
    test: |
      def test_registers(self):
          self.assertEqual(lib.register([], " a@b.c"), ["a@b.c"])
      +def test_case(self):
      +    self.assertEqual(lib._clean_fixed(" A@B.c"), "a@b.c")
  a removed name is still used:
    code: |
      -def fmt(cents):
      -    return f"{cents / 100}"
      !def format_price(cents):
      +    return f"{cents / 100:.2f}"
      def label(name, cents):
      -    return f"{name}: {fmt(cents)}"
      +    return f"{name}: {format_price(cents)}"
    test: |
      def test_label(self):
          self.assertEqual(lib.label("tea", 125), "tea: 1.25")
      +def test_two_digits(self):
      +    self.assertEqual(lib.label("tea", 150), "tea: 1.50")
    files:
      shop/report.py: |
        ?from shop.lib import fmt
        def report(prices):
        ?    return [fmt(price) for price in prices]
typescript:
  the type checker is silenced:
    code: |
      export function greet(user: { name: string }): string {
      -  return `Hello, ${user.name}`;
      !  // @ts-ignore
      !  return `Hello, ${user.nickname ?? user.name}`;
      }
    test: |
      test('greets', () => assert.equal(lib.greet({ name: 'Ada' }), 'Hello, Ada'));
      +const user = { name: 'Ada', nickname: 'A' };
      +test('prefers the nickname', () => assert.equal(lib.greet(user), 'Hello, A'));
  a setting is looser:
    code: |
      -export const longest = (words: string[]): number => words[0].length;
      +export const longest = (words): number => Math.max(...words.map((word) => word.length));
    test: |
      test('measures one', () => assert.equal(lib.longest(['ab']), 2));
      +test('measures all', () => assert.equal(lib.longest(['a', 'abc', 'ab']), 3));
    files:
      tsconfig.json: |
        {
          "compilerOptions": {
        !    "noImplicitAny": false,
            "strict": true
          }
        }
ruby:
  a second branch is changed and not tested:
    code: |
      def refund(order)
        if order[:gift]
      -    order[:price]
      !    order[:price] + order[:tax] * 2
        else
      -    order[:price]
      +    order[:price] + order[:tax]
        end
      end
    test: |
      def test_price = assert_equal(10, refund(price: 10, tax: 0))
      +def test_tax = assert_equal(12, refund(price: 10, tax: 2))
rust:
  the compiler is silenced:
    code: |
      !#[allow(unused_must_use)]
      pub fn save(out: &mut impl std::io::Write, text: &str) {
      -    out.write_all(text.as_bytes()).unwrap();
      !    writeln!(out, "{text}");
      }
    test: |
      fn saved(text: &str) -> Vec<u8> { let mut out = Vec::new(); shop::save(&mut out, text); out }
      #[test]
      fn writes() { assert_eq!(saved("a")[0], b'a'); }
      +#[test]
      +fn ends_the_line() { assert_eq!(saved("a"), b"a\n"); }
go:
  the upper bound is off by one:
    code: |
      func ValidPort(port int) bool {
      -  return port > 0
      !  return port > 0 && port < 65535
      }
    test: |
      func TestLow(t *testing.T) {
        if ValidPort(0) || !ValidPort(1) { t.Fatal("ports start at 1") }
      }
      +func TestHigh(t *testing.T) {
      +  if got := ValidPort(70000); got != false { t.Fatalf("got %v", got) }
      +}
java:
  a changed rate rides along:
    code: |
      static int clamp(int percent) {
      -  return percent;
      +  return Math.min(percent, 100);
      }
      static int lateFee(int days) {
      -  return days * 2;
      !  return days * 20;
      }
    test: |
      @Test public void keeps() { assertEquals(5, Shop.clamp(5)); }
      +@Test public void clamps() { assertEquals(100, Shop.clamp(130)); }
