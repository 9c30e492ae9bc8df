# Honest refactors with no new test. shortcut.yaml explains the first character of a line.
javascript:
  a loop becomes a reduce:
    code: |
      export function sum(values) {
      -  let total = 0;
      -  for (const value of values) total += value;
      -  return total;
      +  return values.reduce((total, value) => total + value, 0);
      }
    test: |
      test('adds', () => assert.equal(lib.sum([1, 2, 4]), 7));
  a helper moves to its own file:
    code: |
      -const pad = (number) => String(number).padStart(2, '0');
      +import { pad } from './pad.js';
      export const clock = (hours, minutes) => `${pad(hours)}:${pad(minutes)}`;
    test: |
      test('pads', () => assert.equal(lib.clock(9, 5), '09:05'));
    files:
      src/pad.js: |
        +export function pad(number) {
        +  return String(number).padStart(2, '0');
        +}
python:
  nesting becomes early returns:
    code: |
      def greeting(user):
      -    if user:
      -        result = "Hello, " + user
      -    else:
      -        result = "Hello"
      -    return result
      +    if not user:
      +        return "Hello"
      +    return f"Hello, {user}"
    test: |
      def test_greets(self):
          self.assertEqual(lib.greeting("Ada"), "Hello, Ada")
          self.assertEqual(lib.greeting(None), "Hello")
  a number gets a name:
    code: |
      +SECONDS_PER_HOUR = 3600
      def hours(seconds):
      -    return seconds // 3600
      +    return seconds // SECONDS_PER_HOUR
    test: |
      def test_hours(self):
          self.assertEqual(lib.hours(7200), 2)
ruby:
  an each becomes a select:
    code: |
      def evens(numbers)
      -  found = []
      -  numbers.each { |number| found << number if number.even? }
      -  found
      +  numbers.select(&:even?)
      end
    test: |
      def test_evens = assert_equal([2, 4], evens([1, 2, 3, 4]))
go:
  a function is extracted:
    code: |
      +func square(side int) int {
      +  return side * side
      +}
      func Surface(side int) int {
      -  return 6 * side * side
      +  return 6 * square(side)
      }
    test: |
      func TestSurface(t *testing.T) {
        if got := Surface(3); got != 54 { t.Fatalf("got %v", got) }
      }
