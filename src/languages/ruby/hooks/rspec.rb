module AiAlGaib
  # RSpec. We listen to its reporter, because `--format` would replace the project's own.
  module RSpecHook
    def self.write(example)
      result = example.execution_result
      # A dry run calls every example passed.
      outcome = result.status == :pending || ::RSpec.configuration.dry_run? ? 'skipped' : result.status.to_s
      path = [*example.example_group.parent_groups.reverse.map(&:description), example.description]
      error = result.exception if outcome == 'failed'
      AiAlGaib.write_test(path.join(' > '), path, example.metadata[:rerun_file_path], outcome, error)
    end

    def start(*)
      AiAlGaib.safely { AiAlGaib.enter('RSpec', self) }
      super
    end

    def example_finished(example)
      AiAlGaib.safely { RSpecHook.write(example) } if AiAlGaib.runner.equal?(self)
      super
    end

    def notify_non_example_exception(error, context)
      AiAlGaib.safely do
        file = context[/while loading (.+\.rb)/, 1]
        AiAlGaib.write_unloaded(file, error) if AiAlGaib.enter('RSpec', self) && file && !error.is_a?(SystemExit)
      end
      super
    end

    def finish(*)
      AiAlGaib.safely { AiAlGaib.write(kind: 'stopped') if AiAlGaib.runner.equal?(self) && fail_fast_limit_met? }
      super
    end
  end
end
