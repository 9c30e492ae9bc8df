const skill = (name: string) =>
  `---\nname: ${name}\ndescription: MARK-${name} does it.\n---\n\nThe steps of ${name}.\n`;

/** A repository with instructions for every vendor's agent. Each file has a marker of its own. */
export const HOUSE = {
  'AGENTS.md': 'MARK-agents\n',
  'CLAUDE.md': 'MARK-claude, and see @docs/style.md\n',
  'GEMINI.md': 'MARK-gemini\n',
  'docs/style.md': 'MARK-imported\n',
  'pkg/code.js': 'export {};\n',
  'pkg/AGENTS.md': 'MARK-nested-agents\n',
  'pkg/CLAUDE.md': 'MARK-nested-claude\n',
  'pkg/GEMINI.md': 'MARK-nested-gemini\n',
  '.claude/rules/js.md': '---\npaths: ["pkg/**"]\n---\nMARK-rule\n',
  '.github/copilot-instructions.md': 'MARK-copilot\n',
  '.github/instructions/js.instructions.md': '---\napplyTo: "**/*.js"\n---\nMARK-copilot-paths\n',
  '.claude/skills/one/SKILL.md': skill('claude-skill'),
  '.agents/skills/two/SKILL.md': skill('agents-skill'),
  '.gemini/skills/three/SKILL.md': skill('gemini-skill'),
};

export const markersIn = (text: string) => [...new Set(text.match(/MARK-[a-z-]+/g))].sort();
