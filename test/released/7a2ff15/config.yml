# Sets every key that commit 7a2ff15 knows. Each differs from its default, except that the sandbox stays on.
label: for-the-bot
bareCommands: false
mode: auto
base: develop
language: ko
instructions: Keep it short.
timezone: Asia/Seoul
agents:
  claude:
    model: sonnet
    effort: high
    provider: foundry
    baseUrl: https://models.example.com
    prices: { input: 3, cached: 0.3, cacheWrite: 3.75, output: 15 }
  assistant:
    command: [assistant, --acp]
    protocol: acp
    model: qwen/qwen3-coder
    baseUrl: https://models.example.com/v1
    keyVariable: ASSISTANT_KEY
  author: { command: [sh, tools/agent.sh] }
  builder: { command: [sh, tools/agent.sh] }
  critic: { command: [sh, tools/agent.sh] }
mcp:
  docs: { url: 'https://docs.example.com/mcp', keyVariable: DOCS_KEY, header: X-Key, roles: [tester], tools: [search] }
  notes: { command: [sh, tools/notes.sh], roles: [tester] }
roles:
  planner: author
  planReviewer: critic
  executor: builder
  tester: critic
  reviewer: author
  fallback: [critic]
setup: mkdir -p build && touch build/ready
checks:
  prepared: test -e build/ready && test "$SAMPLE_SETTING" = passed-in
  test: sh test/greeting.test.sh
testReports: ['build/*.xml']
limits:
  parallel: 2
  attempts: 2
  subtasks: 5
  agentMinutes: 10
  checkMinutes: 5
  runMinutes: 60
  tokens: 1000000
  dollars: 2.5
  dailyDollars: 20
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
  setup: { internet: true, env: [REGISTRY_TOKEN] }
crossRuns: false
signOff: true
signCommits: true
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
