export const EVERYTHING = `label: ai-al-gaib
mode: gated # a comment
base: develop
language: ko
timezone: Asia/Seoul
agents:
  claude: { provider: bedrock, model: sonnet }
  opencode: { model: qwen/qwen3-coder }
  mine: { command: [node, tools/agent.mjs] }
roles: { planner: claude, planReviewer: codex, executor: mine, reviewer: gemini, fallback: [codex] }
setup: npm ci
checks: { types: npx tsc --noEmit, lint: npm run lint, test: npm test }
limits: { parallel: 3, attempts: 3, subtasks: 20, agentMinutes: 30, checkMinutes: 20, runMinutes: 120, tokens: 20000000, dollars: 10 }
policy: { write: ["**"], protect: ["deploy/**"], maxFiles: 100, commands: { deny: ["git push"] } }
sandbox: { enabled: true, hosts: [], ports: [], env: [] }
mcp:
  docs: { url: 'https://docs.example.com/mcp', keyVariable: DOCS_KEY, roles: [planReviewer], tools: [search] }
signCommits: true
journals: branch
maintenance:
  - { id: outdated, every: 7d, when: npm outdated, prompt: Update the outdated dependencies }
`;
