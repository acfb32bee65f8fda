- allow:
    fs_read: ['src/app.ts']
    web_fetch: ['https://nodejs.org/api/fs.html']
    web_search: ['*']
  deny:
    fs_read: ['.env', 'api/.env.production']
    fs_write: ['src/app.ts']
    shell: ['ls']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    web_fetch: ['https://untrusted.test/']
