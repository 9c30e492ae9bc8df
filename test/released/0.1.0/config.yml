# Sets every key that release 0.1.0 knows. Each differs from its default, except that the sandbox stays on.
label: for-the-bot
bareCommands: false
mode: auto
base: develop
language: ko
timezone: Asia/Seoul
agents:
  claude:
    model: sonnet
    baseUrl: https://models.example.com
    prices: { input: 3, cached: 0.3, output: 15 }
  author: { command: [sh, tools/agent.sh] }
  builder: { command: [sh, tools/agent.sh] }
  critic: { command: [sh, tools/agent.sh] }
roles:
  planner: author
  planReviewer: critic
  executor: builder
  reviewer: author
  fallback: [critic]
setup: mkdir -p build && touch build/ready
checks:
  prepared: test -e build/ready && test "$SAMPLE_SETTING" = passed-in
  test: sh test/greeting.test.sh
limits:
  parallel: 2
  attempts: 2
  subtasks: 5
  agentMinutes: 10
  checkMinutes: 5
  runMinutes: 60
  tokens: 1000000
  dollars: 2.5
policy:
  write: ['src/**', 'test/**']
  protect: ['src/billing/**']
  maxFiles: 10
  secretFixtures: ['test/keys/**']
  commands: { deny: [git push, npm publish] }
sandbox:
  enabled: true
  hosts: [packages.example.com]
  ports: [5432]
  env: [SAMPLE_SETTING]
crossRuns: false
signOff: true
journals: record
maintenance:
  - id: greeting
    every: 7d
    when: grep -q Hello src/greeting.txt
    prompt: Correct the greeting
    mode: auto
sweep:
  tasks: 5
  branchDays: 14
  planDays: 60
  dashboard: true
