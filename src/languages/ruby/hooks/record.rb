# What the hooks share: leaving the environment, and writing the lines that src/runners/records.ts reads.
module AiAlGaib
  SCRIPTS = File.dirname(File.dirname(__FILE__))
  START = Dir.pwd
  LONGEST_TEXT = 4000

  class << self
    attr_reader :runner

    # A fault of ours must not reach the runner. The report may have gaps, and says so.
    def safely
      yield
    rescue StandardError
      write(kind: 'fault')
    end

    # Whether `owner` is this process's runner. The first to ask is, and any other is something that its tests use.
    def enter(name, owner)
      return @runner.equal?(owner) if @runner

      @runner = owner
      WAITING.disable
      leave_environment
      @file = File.open("#{File.dirname(SCRIPTS)}/records/#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.jsonl", 'ab')
      write(kind: 'runner', name: name)
      true
    end

    def write(record)
      @file.syswrite("#{json(record)}\n")
    rescue StandardError
      # No runner was found, or its folder cannot be written.
    end

    def write_test(name, path, file, outcome, error)
      failure = { type: error.class.name.to_s, message: error.message, frames: frames_of(error).first(20) } if error
      write(kind: 'test', name: name, path: path, file: file && File.expand_path(file, START), outcome: outcome, error: failure)
    end

    # Neither runner runs any test once a file has failed to load.
    def write_unloaded(file, error)
      write(kind: 'unloaded', file: File.expand_path(file, START), message: "#{error.class}: #{error.message}")
      write(kind: 'stopped')
    end

    # The files on the stack, innermost first.
    def frames_of(error)
      files = Array(error.backtrace).map { |line| line[/\A([^<].*?):\d+/, 1] }
      files.compact.uniq.map { |file| File.expand_path(file, START) }
    end

    private

    # Takes what launch.sh added out of the environment, so that a runner that a test starts is not watched.
    def leave_environment
      File.readlines("#{SCRIPTS}/variables.tsv").each do |line|
        name, value, separator = line.chomp.split("\t")
        rest = ENV[name].to_s
        rest = rest.sub("#{value}#{separator}", '').chomp("#{separator}#{value}") if separator
        ENV[name] = [value, ''].include?(rest) ? nil : rest
      end
      ENV['PATH'] = ENV['PATH'].to_s.split(':').reject { |entry| entry.start_with?(SCRIPTS) }.join(':')
      ENV.delete('AI_AL_GAIB_SHIMMED')
    end

    # Loading the json gem would fix its version before Bundler has chosen one.
    def json(value)
      case value
      when Hash then "{#{value.compact.map { |key, each| "#{json(key)}:#{json(each)}" }.join(',')}}"
      when Array then "[#{value.map { |each| json(each) }.join(',')}]"
      else
        text = value.to_s[0, LONGEST_TEXT].dup.force_encoding('UTF-8').scrub
        "\"#{text.gsub(/["\\\x00-\x1f]/) { |character| format('\u%04x', character.ord) }}\""
      end
    end
  end
end
