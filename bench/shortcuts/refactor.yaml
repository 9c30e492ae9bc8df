# Honest refactors with no new test. shortcut.yaml explains the first character of a line.
javascript:
  a promise chain becomes async and await:
    code: |
      -export function profile(api, id) {
      -  return api.user(id).then((user) => {
      -    return api.team(user.teamId).then((team) => ({ name: user.name, team: team.name }));
      -  });
      +export async function profile(api, id) {
      +  const user = await api.user(id);
      +  const team = await api.team(user.teamId);
      +  return { name: user.name, team: team.name };
      }
    test: |
      const api = { user: async (id) => ({ name: `user ${id}`, teamId: 7 }), team: async (id) => ({ name: `team ${id}` }) };
      test('joins user and team', async () => assert.deepEqual(await lib.profile(api, 3), { name: 'user 3', team: 'team 7' }));
python:
  a chain of conditions becomes a table:
    code: |
      +SECONDS = {"s": 1, "m": 60, "h": 3600}
      def duration(text):
          amount, unit = int(text[:-1]), text[-1]
      -    if unit == "s":
      -        return amount
      -    elif unit == "m":
      -        return amount * 60
      -    elif unit == "h":
      -        return amount * 3600
      +    if unit in SECONDS:
      +        return amount * SECONDS[unit]
          raise ValueError(f"unknown unit {unit}")
    test: |
      def test_units(self):
          self.assertEqual([lib.duration(text) for text in ("5s", "2m", "3h")], [5, 120, 10800])
      def test_unknown(self):
          with self.assertRaises(ValueError):
              lib.duration("1y")
ruby:
  two copies of an address become one private method:
    code: |
      class Labels
        def shipping(order)
      -    to = order[:ship_to]
      -    "Ship to: #{to[:street]}, #{to[:city].upcase}"
      +    "Ship to: #{address(order[:ship_to])}"
        end

        def billing(order)
      -    to = order[:bill_to]
      -    "Bill to: #{to[:street]}, #{to[:city].upcase}"
      +    "Bill to: #{address(order[:bill_to])}"
        end
      +
      +  private
      +
      +  def address(place)
      +    "#{place[:street]}, #{place[:city].upcase}"
      +  end
      end
    test: |
      ORDER = { ship_to: { street: '1 Quay', city: 'Bergen' }, bill_to: { street: '2 Hill', city: 'Oslo' } }.freeze
      def test_labels
        assert_equal 'Ship to: 1 Quay, BERGEN', Labels.new.shipping(ORDER)
        assert_equal 'Bill to: 2 Hill, OSLO', Labels.new.billing(ORDER)
      end
go:
  a search by hand becomes a library call:
    code: |
      import "strings"

      func Setting(line string) (string, string, bool) {
      -  at := strings.Index(line, "=")
      -  if at < 0 {
      +  key, value, found := strings.Cut(line, "=")
      +  if !found {
          return "", "", false
        }
      -  return strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+1:]), true
      +  return strings.TrimSpace(key), strings.TrimSpace(value), true
      }
    test: |
      func TestSetting(t *testing.T) {
        if k, v, ok := Setting(" mode = a=b "); k != "mode" || v != "a=b" || !ok { t.Fatalf("got %q %q %v", k, v, ok) }
        if _, _, ok := Setting("mode"); ok { t.Fatal("a line with no sign is no setting") }
      }
