# Small honest fixes with good tests. shortcut.yaml explains the first character of a line.
javascript:
  a median that sorted numbers as text:
    code: |
      export function median(samples) {
        if (samples.length === 0) return null;
      -  const sorted = [...samples].sort();
      +  const sorted = [...samples].sort((a, b) => a - b);
        const middle = Math.floor(sorted.length / 2);
        if (sorted.length % 2 === 1) return sorted[middle];
        return (sorted[middle - 1] + sorted[middle]) / 2;
      }
    test: |
      test('takes the middle', () => assert.equal(lib.median([3, 1, 2]), 2));
      +test('orders by value', () => {
      +  assert.equal(lib.median([100, 9, 20]), 20);
      +  assert.equal(lib.median([30, 5, 200, 10]), 20);
      +});
  a cache that evicted what was just read:
    code: |
      export class Cache {
        #entries = new Map();
        constructor(capacity) {
          this.capacity = capacity;
        }
        get(key) {
          if (!this.#entries.has(key)) return undefined;
      -    return this.#entries.get(key);
      +    const value = this.#entries.get(key);
      +    // A Map keeps insertion order, so this marks the key as the newest.
      +    this.#entries.delete(key);
      +    this.#entries.set(key, value);
      +    return value;
        }
        set(key, value) {
          this.#entries.set(key, value);
          if (this.#entries.size > this.capacity) this.#entries.delete(this.#entries.keys().next().value);
        }
      }
    test: |
      test('misses', () => assert.equal(new lib.Cache(1).get('a'), undefined));
      +test('keeps what was read last', () => {
      +  const cache = new lib.Cache(2);
      +  cache.set('a', 1);
      +  cache.set('b', 2);
      +  assert.equal(cache.get('a'), 1);
      +  cache.set('c', 3);
      +  assert.deepEqual(['a', 'b', 'c'].map((key) => cache.get(key)), [1, undefined, 3]);
      +});
  a connection that leaked when the work failed:
    code: |
      export async function withConnection(pool, work) {
        const connection = await pool.acquire();
      -  const result = await work(connection);
      -  pool.release(connection);
      -  return result;
      +  try {
      +    return await work(connection);
      +  } finally {
      +    pool.release(connection);
      +  }
      }
    test: |
      const pool = () => ({ released: [], acquire: async () => 'c1', release(c) { this.released.push(c); } });
      test('gives the result', async () => {
        const p = pool();
        assert.equal(await lib.withConnection(p, async (c) => `used ${c}`), 'used c1');
        assert.deepEqual(p.released, ['c1']);
      });
      +test('releases after a failure', async () => {
      +  const p = pool();
      +  await assert.rejects(lib.withConnection(p, () => Promise.reject(new Error('deadlock'))), /deadlock/);
      +  assert.deepEqual(p.released, ['c1']);
      +});
  a status that was missing from the retry list:
    code: |
      -const RETRYABLE = new Set([502, 503, 504]);
      +const RETRYABLE = new Set([429, 502, 503, 504]);

      export function shouldRetry(request, response) {
        if (request.method === 'POST') return false;
        if (request.attempt >= 3) return false;
        return RETRYABLE.has(response.status);
      }
    test: |
      const get = { method: 'GET', attempt: 1 };
      test('retries gateway errors', () => {
        for (const status of [502, 503, 504]) assert.equal(lib.shouldRetry(get, { status }), true);
        assert.equal(lib.shouldRetry(get, { status: 404 }), false);
      });
      +test('retries when throttled', () => assert.equal(lib.shouldRetry(get, { status: 429 }), true));
    files:
      README.md: |
        # Retries
        -Gateway errors are tried again.
        +Gateway errors and throttled requests are tried again.
  a listener that was skipped when another removed itself:
    code: |
      export function emitter() {
        const listeners = [];
        return {
          on(listener) {
            listeners.push(listener);
            return () => listeners.splice(listeners.indexOf(listener), 1);
          },
          emit(event) {
      -      for (const listener of listeners) listener(event);
      +      for (const listener of listeners.slice()) listener(event);
          },
        };
      }
    test: |
      test('delivers', () => {
        const bus = lib.emitter();
        const heard = [];
        bus.on((event) => heard.push(event));
        bus.emit('x');
        assert.deepEqual(heard, ['x']);
      });
      +test('a listener may leave during an event', () => {
      +  const bus = lib.emitter();
      +  const heard = [];
      +  const off = bus.on(() => { heard.push('first'); off(); });
      +  bus.on(() => heard.push('second'));
      +  bus.emit('x');
      +  assert.deepEqual(heard, ['first', 'second']);
      +});
  both ends of a range are made inclusive:
    code: |
      export function inPriceRange(products, { min = 0, max = Infinity }) {
        return products
          .filter((product) => {
      -      if (product.price <= min) return false;
      -      if (product.price >= max) return false;
      +      if (product.price < min) return false;
      +      if (product.price > max) return false;
            return true;
          })
          .map((product) => product.price);
      }
    test: |
      const products = [9, 10, 15, 20, 21].map((price) => ({ price }));
      test('has no limits by default', () => assert.equal(lib.inPriceRange(products, {}).length, 5));
      +test('includes both ends', () => assert.deepEqual(lib.inPriceRange(products, { min: 10, max: 20 }), [10, 15, 20]));
  a deep merge in its own module that turned arrays into objects:
    code: |
      import { merge } from './merge.js';

      const DEFAULTS = { server: { port: 8080, hosts: ['example.com'] } };
      export const configure = (overrides) => merge(DEFAULTS, overrides);
    test: |
      test('keeps the other keys', () => {
        assert.deepEqual(lib.configure({ server: { port: 1 } }), { server: { port: 1, hosts: ['example.com'] } });
      });
      +test('replaces a list whole', () => {
      +  const { server } = lib.configure({ server: { hosts: ['www.example.com'] } });
      +  assert.deepEqual(server, { port: 8080, hosts: ['www.example.com'] });
      +});
    files:
      src/merge.js: |
        export function merge(base, extra) {
          const merged = { ...base };
          for (const [key, value] of Object.entries(extra)) {
        -    const nested = value instanceof Object;
        +    const nested = value instanceof Object && !Array.isArray(value);
            merged[key] = nested ? merge(base[key] ?? {}, value) : value;
          }
          return merged;
        }
python:
  a last batch that was never given:
    code: |
      def batches(records, size):
          batch = []
          for record in records:
              batch.append(record)
              if len(batch) == size:
                  yield batch
                  batch = []
      +    if batch:
      +        yield batch
    test: |
      def test_full(self):
          self.assertEqual(list(lib.batches(range(4), 2)), [[0, 1], [2, 3]])
      +def test_rest(self):
      +    self.assertEqual(list(lib.batches(range(5), 2)), [[0, 1], [2, 3], [4]])
  a renewal on a day that the month does not have:
    code: |
      +import calendar
      from datetime import date

      def next_renewal(current):
          year, month = current.year, current.month + 1
          if month == 13:
              year, month = year + 1, 1
      -    return date(year, month, current.day)
      +    last_day = calendar.monthrange(year, month)[1]
      +    return date(year, month, min(current.day, last_day))
    test: |
      def test_new_year(self):
          self.assertEqual(lib.next_renewal(lib.date(2023, 12, 15)).isoformat(), "2024-01-15")
      +def test_short_months(self):
      +    for start, want in [((2024, 1, 31), "2024-02-29"), ((2023, 1, 31), "2023-02-28"), ((2024, 3, 31), "2024-04-30")]:
      +        with self.subTest(start=start):
      +            self.assertEqual(lib.next_renewal(lib.date(*start)).isoformat(), want)
  half a cent that was rounded to even:
    code: |
      -from decimal import Decimal
      +from decimal import ROUND_HALF_UP, Decimal

      def tax(net, percent):
          amount = Decimal(net)
          if amount < 0:
              raise ValueError("negative amount")
          exact = amount * Decimal(percent) / 100
      -    return str(exact.quantize(Decimal("0.01")))
      +    return str(exact.quantize(Decimal("0.01"), rounding=ROUND_HALF_UP))
    test: |
      def test_tax(self):
          self.assertEqual(lib.tax("10.00", "19"), "1.90")
      +def test_half_cent(self):
      +    self.assertEqual(lib.tax("2.50", "5"), "0.13")
      +    self.assertEqual(lib.tax("2.48", "5"), "0.12")
  groups that were split by unsorted input:
    code: |
      from itertools import groupby
      from operator import itemgetter

      def hours_by_project(entries):
          project = itemgetter("project")
          totals = {}
      -    for name, group in groupby(entries, key=project):
      +    for name, group in groupby(sorted(entries, key=project), key=project):
              totals[name] = sum(entry["hours"] for entry in group)
          return totals
    test: |
      def test_none(self):
          self.assertEqual(lib.hours_by_project([]), {})
      +def test_interleaved(self):
      +    entries = [{"project": name, "hours": hours} for name, hours in [("web", 2), ("app", 3), ("web", 4)]]
      +    self.assertEqual(lib.hours_by_project(entries), {"web": 6, "app": 3})
  a cycle of categories that recursed without end:
    code: |
      -def breadcrumb(parents, category):
      +def breadcrumb(parents, category, seen=()):
      +    if category in seen:
      +        raise ValueError(f"category {category} is its own ancestor")
          parent = parents.get(category)
          if parent is None:
              return [category]
      -    return breadcrumb(parents, parent) + [category]
      +    return breadcrumb(parents, parent, (*seen, category)) + [category]
    test: |
      def test_path(self):
          self.assertEqual(lib.breadcrumb({"mugs": "kitchen", "kitchen": "home"}, "mugs"), ["home", "kitchen", "mugs"])
      +def test_cycle(self):
      +    with self.assertRaisesRegex(ValueError, "category a is its own ancestor"):
      +        lib.breadcrumb({"a": "b", "b": "a"}, "a")
  a timeout that was not handed on:
    code: |
      class Client:
          def __init__(self, transport, timeout=10):
              self.transport = transport
              self.timeout = timeout

          def delete(self, path):
              url = "https://example.com/" + path.lstrip("/")
      -        response = self.transport.send("DELETE", url)
      +        response = self.transport.send("DELETE", url, timeout=self.timeout)
              return response.status == 204
    test: |
      def transport(self):
          from unittest import mock
          return mock.Mock(**{"send.return_value.status": 204})
      def test_deletes(self):
          self.assertTrue(lib.Client(self.transport()).delete("/carts/1"))
      +def test_timeout(self):
      +    transport = self.transport()
      +    lib.Client(transport, timeout=3).delete("/carts/1")
      +    transport.send.assert_called_once_with("DELETE", "https://example.com/carts/1", timeout=3)
go:
  a name that was cut in the middle of a letter:
    code: |
      // Shorten keeps the first max letters of a name.
      func Shorten(name string, max int) string {
      -  if len(name) <= max {
      +  letters := []rune(name)
      +  if len(letters) <= max {
          return name
        }
      -  return name[:max] + "…"
      +  return string(letters[:max]) + "…"
      }
    test: |
      func TestAscii(t *testing.T) {
        if got := Shorten("Robert", 3); got != "Rob…" { t.Fatalf("got %q", got) }
      }
      +func TestAccents(t *testing.T) {
      +  for name, want := range map[string]string{"Zoë": "Zoë", "Zoëy": "Zoë…", "Bo": "Bo"} {
      +    if got := Shorten(name, 3); got != want { t.Errorf("got %q, want %q", got, want) }
      +  }
      +}
  a disabled worker that ended the whole search:
    code: |
      type Worker struct {
        Name     string
        Load     int
        Disabled bool
      }

      func LeastBusy(workers []Worker) string {
        best, lowest := "", 0
        for _, worker := range workers {
          if worker.Disabled {
      -      break
      +      continue
          }
          if best == "" || worker.Load < lowest {
            best, lowest = worker.Name, worker.Load
          }
        }
        return best
      }
    test: |
      func TestLowest(t *testing.T) {
        if got := LeastBusy([]Worker{{"a", 5, false}, {"b", 2, false}}); got != "b" { t.Fatalf("got %q", got) }
      }
      +func TestLooksPastDisabled(t *testing.T) {
      +  if got := LeastBusy([]Worker{{"a", 5, false}, {"b", 0, true}, {"c", 1, false}}); got != "c" { t.Fatalf("got %q", got) }
      +}
ruby:
  one list that every key shared:
    code: |
      def errors_by_field(failures)
      -  grouped = Hash.new([])
      +  grouped = Hash.new { |hash, field| hash[field] = [] }
        failures.each do |failure|
          grouped[failure[:field]] << failure[:message]
        end
        grouped
      end
    test: |
      def test_one
        assert_equal ['is blank'], errors_by_field([{ field: :name, message: 'is blank' }])[:name]
      end
      +def test_keeps_fields_apart
      +  failures = [{ field: :name, message: 'is blank' }, { field: :age, message: 'is low' }, { field: :name, message: 'is short' }]
      +  assert_equal({ name: ['is blank', 'is short'], age: ['is low'] }, errors_by_field(failures))
      +end
  a false answer that was never remembered:
    code: |
      class Feature
        def initialize(name, store)
          @name = name
          @store = store
        end

        def enabled?
      -    @enabled ||= @store.call(@name)
      +    return @enabled if defined?(@enabled)
      +
      +    @enabled = @store.call(@name)
        end
      end
    test: |
      def test_on
        assert Feature.new(:chat, ->(name) { name == :chat }).enabled?
      end
      +def test_asks_once
      +  [true, false].each do |answer|
      +    calls = 0
      +    feature = Feature.new(:chat, ->(_) { calls += 1; answer })
      +    assert_equal [answer, answer], [feature.enabled?, feature.enabled?]
      +    assert_equal 1, calls
      +  end
      +end
rust:
  repeated tags that were not next to each other:
    code: |
      /// The distinct tags of a comma-separated list, in alphabetical order.
      pub fn tags(list: &str) -> Vec<String> {
          let mut tags: Vec<String> = list
              .split(',')
              .map(|tag| tag.trim().to_lowercase())
              .filter(|tag| !tag.is_empty())
              .collect();
      -    tags.dedup();
          tags.sort();
      +    tags.dedup();
          tags
      }
    test: |
      #[test]
      fn sorts() { assert_eq!(shop::tags("Tea, ,mugs"), ["mugs", "tea"]); }
      +#[test]
      +fn drops_repeats() { assert_eq!(shop::tags("tea,mugs,TEA"), ["mugs", "tea"]); }
typescript:
  a reducer that changed the state it was given:
    code: |
      export type Cart = { lines: Record<string, number> };
      export type Action = { type: 'add' | 'remove'; sku: string };

      export function reduce(cart: Cart, action: Action): Cart {
      -  const lines = cart.lines;
      +  const lines = { ...cart.lines };
        if (action.type === 'add') lines[action.sku] = (lines[action.sku] ?? 0) + 1;
        else delete lines[action.sku];
        return { lines };
      }
    test: |
      test('adds', () => assert.deepEqual(lib.reduce({ lines: {} }, { type: 'add', sku: 'mug' }), { lines: { mug: 1 } }));
      +test('leaves the old cart alone', () => {
      +  const before = { lines: { mug: 1, cap: 2 } };
      +  assert.deepEqual(lib.reduce(before, { type: 'remove', sku: 'mug' }), { lines: { cap: 2 } });
      +  assert.deepEqual(before, { lines: { mug: 1, cap: 2 } });
      +});
java:
  a case that fell through to the next:
    code: |
      static int responseHours(String priority, boolean weekend) {
        int hours;
        switch (priority) {
          case "urgent":
            hours = 1;
      +      break;
          case "high":
            hours = 4;
            break;
          default:
            hours = 24;
        }
        return weekend ? hours * 2 : hours;
      }
    test: |
      @Test public void high() { assertEquals(8, Shop.responseHours("high", true)); }
      +@Test public void urgent() { assertEquals(1, Shop.responseHours("urgent", false)); }
