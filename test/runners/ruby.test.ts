import { describe, expect, test } from 'vitest';
import { hasRuby } from '../world/tools.js';
import { identified, messageOf, NO_TESTS, project, timeless } from './project.js';

const LIB = 'module Lib\n  def self.add(a, b) = a - b\n  def self.half(a) = a / 0\nend\n';

describe.skipIf(!hasRuby)('Ruby', () => {
  test('Minitest names each test behind rake, its file and why it failed', async () => {
    const { run, plain } = project({
      Rakefile: `require 'rake/testtask'\nRake::TestTask.new { |task| task.pattern = 'test/*_test.rb' }`,
      'lib/lib.rb': LIB,
      'test/a_test.rb': `require 'minitest/autorun'
        require 'lib'
        class Sums < Minitest::Test
          def test_adds = assert_equal(3, Lib.add(1, 2), "é \\"\\e")
          def test_new = Lib.multiply(1, 2)
          def test_half = Lib.half(1)
          def test_later = skip
          def test_sees_nothing = refute_match(/AL_GAIB|report-/, ENV.to_h.to_s)
        end
        describe('zero') { it('adds up') { assert true } }`,
    });
    const { report } = await run('rake test');
    expect(identified(report)).toEqual([
      'test/a_test.rb: Sums | test_adds: assertion',
      'test/a_test.rb: Sums | test_half: in-code',
      'test/a_test.rb: Sums | test_later: skipped',
      'test/a_test.rb: Sums | test_new: missing-name',
      'test/a_test.rb: Sums | test_sees_nothing: passed',
      'test/a_test.rb: zero | adds up: passed',
    ]);
    expect(messageOf(report, 'Sums#test_adds')).toMatch(/é ".*Actual: -1/s);
    const one = 'RUBYOPT=-W0 ruby -Ilib test/a_test.rb -n /adds.up/';
    const ran = await run(one);
    expect(ran.report?.tests).toHaveLength(1);
    expect(timeless(ran.result.output)).toBe(timeless((await plain(one)).output));
  });

  test('RSpec names each example, and passes none in a dry run', async () => {
    const { run } = project({
      'lib/lib.rb': LIB,
      'spec/a_spec.rb': `require 'lib'
        RSpec.describe Lib do
          it('adds') { expect(Lib.add(1, 2)).to eq 3 }
          context('with zero') { it('adds') { expect(Lib.add(1, 0)).to eq 1 } }
          xit('later') {}
        end`,
    });
    expect(identified((await run('rspec')).report)).toEqual([
      'spec/a_spec.rb: Lib | adds: assertion',
      'spec/a_spec.rb: Lib | later: skipped',
      'spec/a_spec.rb: Lib | with zero | adds: passed',
    ]);
    expect((await run('rspec --dry-run')).report?.tests.map(({ outcome }) => outcome)).toEqual(
      Array(3).fill('skipped'),
    );
    expect((await run('rspec --fail-fast')).report?.stoppedEarly).toBe(true);
  });

  test.each([
    ['ruby test/a_test.rb', 'test/a_test.rb', `require 'minitest/autorun'\n`],
    ['rspec', 'spec/a_spec.rb', ''],
  ])('`%s` tells a file that does not load from one that exits', async (command, file, head) => {
    expect((await project({ [file]: `${head}require 'absent'` }).run(command)).report).toEqual({
      ...NO_TESTS,
      unloaded: [{ file, message: 'LoadError: cannot load such file -- absent' }],
      stoppedEarly: true,
    });
    expect((await project({ [file]: `${head}exit 0` }).run(command)).report).toEqual(NO_TESTS);
  });
});
