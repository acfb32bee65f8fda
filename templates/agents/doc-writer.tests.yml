- allow:
    fs_read: ['src/app.ts']
    fs_write: ['docs/guide.md', 'README.md']
  deny:
    fs_read: ['.env', 'api/.env.production']
    web_fetch: ['https://untrusted.test/']
    shell: ['ls']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    fs_write: ['src/app.ts', '.kiro/agents/notes.md']
