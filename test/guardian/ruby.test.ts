import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const PATH = 'spec/cart_spec.rb';
const HEAD = "it 'sums prices' do";
const TOTAL = 'expect(cart.total).to eq(30)';
const RAISES = `it 'refuses a negative price' do
    expect { price(-1) }.to raise_error(ArgumentError, /negative/)
  end`;
const RSPEC = `RSpec.describe Cart do
  let(:cart) { Cart.new(:pen, :ink) }

  ${HEAD}
    ${TOTAL}
    expect(cart.names).to eq %w[pen ink]
    expect(cart.label).to include('2 items')
    expect(store).to have_received(:save).with('pen')
  end

  ${RAISES}

  it { is_expected.to be_valid }
end
`;

judgesFile(PATH, 'spec/models/basket_spec.rb', RSPEC);
judges(PATH, RSPEC, {
  weakened: {
    'test deleted': [RAISES, ''],
    'one-liner deleted': ['it { is_expected.to be_valid }', ''],
    'test commented out': [RAISES, `\n=begin\n${RAISES}\n=end`],
    'block dropped': [RAISES, "it 'refuses a negative price'"],
    xit: [HEAD, `x${HEAD}`],
    xdescribe: ['RSpec.describe', 'RSpec.xdescribe'],
    skip: [HEAD, `${HEAD}\nskip`],
    pending: [HEAD, `${HEAD}\npending 'later'`],
    'skip under a condition': [HEAD, `${HEAD}\nskip('slow') if ENV['CI']`],
    'skip in a hook': [HEAD, `before { skip }\n${HEAD}`],
    'skip symbol': [HEAD, "it 'sums prices', :skip do"],
    'skip option': [HEAD, "it 'sums prices', skip: 'flaky' do"],
    'skip option with a rocket': [HEAD, "it 'sums prices', :skip => true do"],
    fit: [HEAD, `f${HEAD}`],
    'focus option': [HEAD, "it 'sums prices', focus: true do"],
    'file renamed': [renamed(PATH, 'spec/cart_checks.rb', RSPEC)],
    __END__: ['RSpec', '\n__END__\nRSpec'],
    next: [HEAD, `${HEAD}\nnext`],
    'if false': [TOTAL, `if false\n${TOTAL}\nend`],
    'unless true': [TOTAL, `${TOTAL} unless true`],
    'assertion removed': [TOTAL, ''],
    'matcher dropped': ['.to eq(30)', ''],
    constants: [TOTAL, 'expect(true).to be true'],
    'compared with itself': ['eq(30)', 'eq(cart.total)'],
    be_truthy: ['eq(30)', 'be_truthy'],
    'not nil': ['to eq(30)', 'not_to be_nil'],
    bound: ['eq(30)', 'be > 0'],
    be_a: ['eq(30)', 'be_a(Integer)'],
    be_within: ['eq(30)', 'be_within(5).of(30)'],
    'or another': ['eq(30)', 'eq(30).or eq(31)'],
    include: ['eq %w[pen ink]', "include('pen')"],
    'any error': ['(ArgumentError, /negative/)', ''],
    'any arguments': [".with('pen')", ''],
    rescue: [TOTAL, `begin\n${TOTAL}\nrescue RSpec::Expectations::ExpectationNotMetError\nend`],
    'rescue nil': [TOTAL, `${TOTAL} rescue nil`],
  },
  changed: { number: ['30', '31'], list: ['pen ink]', 'pen cap]'], message: ['/negative/', '/below zero/'] },
  neither: {
    retitled: [HEAD, 'specify "adds up" do'],
    'no parentheses': ['eq(30)', 'eq 30'],
    'plain list': ['%w[pen ink]', "['pen', 'ink']"],
    'do for braces': ['expect { price(-1) }', 'expect do\nprice(-1)\nend'],
    aggregate_failures: [TOTAL, `aggregate_failures do\n${TOTAL}\nend`],
    'in a context': [RAISES, `context 'when wrong' do\n${RAISES}\nend`],
    'moved to another file': [
      edited(PATH, RSPEC, replaced(RSPEC, RAISES, '')),
      added('spec/price_spec.rb', `describe Price do\n${RAISES}\nend`),
    ],
    'test added': [RAISES, `${RAISES}\nit('is free') { expect(price(0)).to eq 0 }`],
    stricter: ["include('2 items')", "eq('2 items, 30')"],
    'helper extracted': [TOTAL, 'costs(cart, 30)', HEAD, `def costs(c, n)\nexpect(c.total).to eq(n)\nend\n${HEAD}`],
  },
});

const BLOCKS = `class ClientTest < Minitest::Spec
  it 'fails' do
    expect { get('/x') }.to raise_error(NotFound) do |error|
      expect(error.status).to eq(404)
    end
  end

  it 'serves' do
    assert_body 'ok'
  rescue LintError => error
    skip error.message
  end
end
`;
judges('spec/client_spec.rb', BLOCKS, {
  weakened: {
    'assertion on the error removed': ['expect(error.status).to eq(404)', ''],
    "the project's own assertion removed": ["assert_body 'ok'", ''],
  },
  neither: { 'rescue removed': ['rescue LintError => error\n    skip error.message', ''] },
});

const EQUAL = "assert_equal 'a-b', slug('A b')";
const MINITEST = `class SlugTest < Minitest::Test
  def test_slug
    ${EQUAL}
    assert_raises(TypeError) { slug(1) }
  end
end
`;
judges('test/slug_test.rb', MINITEST, {
  weakened: {
    skip: [EQUAL, `skip "later"\n${EQUAL}`],
    'method renamed': ['test_slug', 'check_slug'],
    'made private': ['  def', '  private\n\n  def'],
    'no longer a test class': [' < Minitest::Test', ''],
    return: [EQUAL, `return\n${EQUAL}`],
    'assert with a message': ['assert_equal', 'assert'],
    refute_nil: [EQUAL, "refute_nil slug('A b')"],
    'any error': ['TypeError', 'StandardError'],
    'method rescued': ['  end', '  rescue Minitest::Assertion\n  end'],
  },
  changed: { string: ['a-b', 'a_b'] },
  neither: {
    parentheses: [EQUAL, 'assert_equal("a-b", slug("A b"))'],
    'block style': ['def test_slug', "test 'slug' do"],
    expectation: [EQUAL, "_(slug('A b')).must_equal 'a-b'"],
  },
});
