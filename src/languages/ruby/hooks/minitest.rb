module AiAlGaib
  # Minitest. We listen to the reporter that holds all others, because plugins replace those.
  module MinitestHook
    TEST_FILE = %r{/(test_(?!helper)[^/]*|[^/]*_test)\.rb\z}.freeze

    # An error has ended the process before any test ran.
    def self.note_load_error(error)
      return if error.is_a?(SystemExit) && error.success?

      file = AiAlGaib.frames_of(error).reverse.find { |each| each =~ TEST_FILE && !each.include?('/gems/') }
      AiAlGaib.write_unloaded(file, error) if file && AiAlGaib.enter('Minitest', self)
    end

    def self.write(result)
      suite = result.respond_to?(:klass) ? result.klass.to_s : result.class.name.to_s
      file, = result.respond_to?(:source_location) ? result.source_location : result.method(result.name).source_location
      outcome = result.skipped? ? 'skipped' : result.passed? ? 'passed' : 'failed'
      # A spec's tests are numbered in the order of the file.
      path = [*suite.split('::'), result.name.to_s.sub(/\Atest_\d{4}_/, '')]
      AiAlGaib.write_test("#{suite}##{result.name}", path, file, outcome, (result.failure.error if outcome == 'failed'))
    end

    def start(*)
      AiAlGaib.safely { AiAlGaib.enter('Minitest', self) }
      super
    end

    def record(result)
      AiAlGaib.safely { MinitestHook.write(result) } if AiAlGaib.runner.equal?(self)
      super
    rescue Interrupt
      # This is how plugins stop at the first failure.
      AiAlGaib.write(kind: 'stopped')
      raise
    end
  end
end
