- allow:
    fs_read: ['src/app.ts']
  deny:
    fs_read: ['.env', 'api/.env.production']
    fs_write: ['src/app.ts']
    web_fetch: ['https://untrusted.test/']
    shell: ['ls']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
