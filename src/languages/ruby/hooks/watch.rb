# Every Ruby process of a check loads this first. It waits for a test runner to be defined, and then hooks into it.
require_relative 'record'
require_relative 'minitest'
require_relative 'rspec'

module AiAlGaib
  HOOKS = { 'Minitest::CompositeReporter' => MinitestHook, 'RSpec::Core::Reporter' => RSpecHook }.freeze
  # A class may have a `name` of its own making.
  NAME = Module.instance_method(:name)

  WAITING = TracePoint.new(:end) do |point|
    hook = HOOKS[NAME.bind(point.self).call]
    point.self.prepend(hook) if hook
  end
  WAITING.enable

  at_exit { safely { MinitestHook.note_load_error($!) } if $! && !runner }
end
