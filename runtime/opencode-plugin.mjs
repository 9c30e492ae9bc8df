// When opencode reads a file, it adds the AGENTS.md of that file's folders as instructions, and no setting stops that.
// Those come from the change under review, so they are taken out again. The base's are in the house rules.
export const WithoutWorktreeRules = async () => ({
  'tool.execute.after': async ({ tool }, result) => {
    if (tool === 'read') result.output = result.output.replace(/(?<=\n<\/content>)\n\n<system-reminder>\n[^]*/, '');
  },
});
